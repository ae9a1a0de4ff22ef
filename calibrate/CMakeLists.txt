find_package(Eigen3 3.3 REQUIRED NO_MODULE)
find_package(Boost REQUIRED)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp logs/*.cpp)
add_library(linkcast_calibrate STATIC ${sources})
target_include_directories(linkcast_calibrate SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR})
target_link_libraries(linkcast_calibrate PUBLIC linkcast_platforms
                      PRIVATE Eigen3::Eigen Boost::headers ${LIBCSV_LIBRARY})
