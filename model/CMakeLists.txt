find_package(Boost REQUIRED CONFIG)
find_package(fmt REQUIRED)

linkcast_layer(model algorithms channels)
target_link_libraries(linkcast_model PUBLIC Boost::headers fmt::fmt)
