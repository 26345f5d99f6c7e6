# `./dev translate` brings the .ts files up to date with the code.
qt_add_lrelease(TS_FILES enteron_de.ts enteron_es.ts MERGE_QT_TRANSLATIONS QT_TRANSLATION_CATALOGS qtbase
    QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
add_library(translations STATIC)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations i18n PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
