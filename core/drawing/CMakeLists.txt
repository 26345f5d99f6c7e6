enteron_library(drawing PUBLIC study Qt6::Gui PRECOMPILE <QCoreApplication> <QPainter>)
