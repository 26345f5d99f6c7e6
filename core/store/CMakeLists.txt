enteron_library(store MOC PUBLIC study Qt6::Gui Qt6::Sql PRIVATE PkgConfig::SQLite
    PRECOMPILE <QCoreApplication> <QImage> <QSqlQuery>)
file(GLOB migrations CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} migrations/*.sql)
qt_add_resources(store migrations PREFIX / FILES ${migrations})
