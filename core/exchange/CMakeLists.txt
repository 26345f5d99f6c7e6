enteron_library(exchange
    PUBLIC drawing media store
    PRIVATE DCMTK::dcmtls OpenSSL::SSL
    PRECOMPILE <QCoreApplication> <QPainter> <QSqlQuery>)
