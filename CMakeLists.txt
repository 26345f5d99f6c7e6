cmake_minimum_required(VERSION 3.28)
project(Enteron VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

find_package(Qt6 6.11 REQUIRED COMPONENTS Core Gui Network PrintSupport Sql Widgets Test)
find_package(OpenCV 4.13 REQUIRED COMPONENTS core imgproc imgcodecs)
find_package(CLI11 REQUIRED)
find_package(DCMTK 3.7 CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libswscale libavutil)
pkg_check_modules(xxHash REQUIRED IMPORTED_TARGET libxxhash)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
enable_testing()

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(tests)
