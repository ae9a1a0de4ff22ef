find_package(Eigen3 REQUIRED NO_MODULE)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)

linkcast_layer(calibrate fit logs)
target_include_directories(linkcast_calibrate SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR})
target_link_libraries(linkcast_calibrate PUBLIC linkcast_replay
                      PRIVATE Eigen3::Eigen ${LIBCSV_LIBRARY})
