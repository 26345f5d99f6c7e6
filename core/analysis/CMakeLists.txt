enteron_library(analysis MOC PUBLIC learning clustering media store PRECOMPILE <QCoreApplication> <QImage>)
