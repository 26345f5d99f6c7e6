file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg theme.qss)
add_library(resources STATIC)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources look PREFIX / FILES ${files})

foreach(kind capsule polyp)
    configure_file(models/${kind}.safetensors ${PROJECT_BINARY_DIR}/share/enteron/models/${kind}.safetensors COPYONLY)
endforeach()
