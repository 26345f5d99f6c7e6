enteron_library(exchange PUBLIC drawing media store PRECOMPILE <QCoreApplication> <QPainter> <QSqlQuery>)
