enteron_library(analysis MOC PUBLIC learning media store PRECOMPILE <QCoreApplication> <QImage>)
