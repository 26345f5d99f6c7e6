enteron_library(study PUBLIC Qt6::Core PRIVATE translations PRECOMPILE <QCoreApplication> <QDateTime>)
