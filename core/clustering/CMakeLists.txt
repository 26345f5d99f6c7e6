find_package(OpenMP REQUIRED)
find_library(FAISS_LIBRARY faiss REQUIRED)
find_path(FAISS_INCLUDE_DIR faiss/Clustering.h REQUIRED)

# Faiss brings a sequential MKL. Loaded before LibTorch's, it would leave both on one thread.
enteron_library(clustering PRIVATE OpenMP::OpenMP_CXX
    "-Wl,--push-state,--no-as-needed,${TORCH_CPU_LIBRARY},${FAISS_LIBRARY},--pop-state")
target_include_directories(clustering SYSTEM PRIVATE ${FAISS_INCLUDE_DIR})
# Lets the layout's comparisons vectorise. It changes no result.
target_compile_options(clustering PRIVATE -fno-trapping-math)
