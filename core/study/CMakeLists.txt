enteron_library(study PUBLIC Qt6::Core PRECOMPILE <QCoreApplication> <QDateTime>)
