# Builds alone, with no Qt, OpenCV or FFmpeg: cmake -S core/learning -DCMAKE_PREFIX_PATH=<LibTorch>
# GPU servers seldom have new tools, so this folder keeps to what GCC 13 and CMake 3.28 offer.
cmake_minimum_required(VERSION 3.28...4.4)
project(EnteronLearning LANGUAGES CXX)
include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/Compiler.cmake)

find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenMP REQUIRED)
find_package(dnnl 3 CONFIG QUIET)

# LibTorch's own CMake package wants a CUDA toolkit, which code that only calls LibTorch has no need of.
find_path(TORCH_INCLUDE_DIR ATen/ATen.h REQUIRED)
find_library(TORCH_CPU_LIBRARY torch_cpu REQUIRED)
cmake_path(GET TORCH_CPU_LIBRARY PARENT_PATH torch_library_dir)
find_library(TORCH_C10_LIBRARY c10 PATHS ${torch_library_dir} NO_DEFAULT_PATH REQUIRED)
find_library(TORCH_CUDA_LIBRARY torch_cuda PATHS ${torch_library_dir} NO_DEFAULT_PATH)

add_library(libtorch INTERFACE)
target_include_directories(libtorch SYSTEM INTERFACE ${TORCH_INCLUDE_DIR} ${TORCH_INCLUDE_DIR}/torch/csrc/api/include)
target_link_libraries(libtorch INTERFACE ${TORCH_CPU_LIBRARY} ${TORCH_C10_LIBRARY} OpenMP::OpenMP_CXX)
if(TORCH_CUDA_LIBRARY)
    # It registers itself on loading and no symbol of it is used, so the linker would drop it.
    target_link_libraries(libtorch INTERFACE "-Wl,--push-state,--no-as-needed,${TORCH_CUDA_LIBRARY},--pop-state")
endif()

# Headers in this folder are free of LibTorch; those in tensor/ and int8/ are not, and stay inside the target and its tests.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
if(NOT dnnl_FOUND)
    list(FILTER sources EXCLUDE REGEX "int8/(program|int8_encoder).cpp")
endif()
add_library(learning STATIC ${sources})
if(dnnl_FOUND)
    target_link_libraries(learning PRIVATE DNNL::dnnl)
    target_compile_definitions(learning PRIVATE ENTERON_INT8)
endif()
target_include_directories(learning PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(learning PUBLIC nlohmann_json::nlohmann_json PRIVATE libtorch)
target_precompile_headers(learning PRIVATE <torch/nn.h> <nlohmann/json.hpp>)

add_executable(device_check ${CMAKE_CURRENT_LIST_DIR}/../../tests/benchmarks/device_check.cpp)
target_include_directories(device_check PRIVATE ${CMAKE_CURRENT_LIST_DIR}/../..)
target_link_libraries(device_check PRIVATE learning)
