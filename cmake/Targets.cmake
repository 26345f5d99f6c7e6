# LibTorch uses the word `slots`.
add_compile_definitions(QT_NO_KEYWORDS)

# enteron_library(name [MOC] [PUBLIC libs] [PRIVATE libs] [PRECOMPILE headers]):
# a static library of every source file in and below the current folder.
function(enteron_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "PUBLIC;PRIVATE;PRECOMPILE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
    if(arg_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()
