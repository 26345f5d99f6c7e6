#include "study/polyp_terms.h"

#include <QCoreApplication>

#include <vector>

namespace enteron {
namespace {

struct Word {
    const char* code;
    const char* name = code;
};

struct Vocabulary {
    Word field;
    std::vector<Word> words;
};

const Vocabulary& vocabularyOf(PolypField field) {
    // In the order of PolypField.
    static const std::vector<Vocabulary> all{
        {{"segment", QT_TRANSLATE_NOOP("Polyp", "Segment")},
         {{"caecum", QT_TRANSLATE_NOOP("Polyp", "Caecum")},
          {"ascending", QT_TRANSLATE_NOOP("Polyp", "Ascending colon")},
          {"hepatic_flexure", QT_TRANSLATE_NOOP("Polyp", "Hepatic flexure")},
          {"transverse", QT_TRANSLATE_NOOP("Polyp", "Transverse colon")},
          {"splenic_flexure", QT_TRANSLATE_NOOP("Polyp", "Splenic flexure")},
          {"descending", QT_TRANSLATE_NOOP("Polyp", "Descending colon")},
          {"sigmoid", QT_TRANSLATE_NOOP("Polyp", "Sigmoid colon")},
          {"rectum", QT_TRANSLATE_NOOP("Polyp", "Rectum")}}},
        {{"size_mm", QT_TRANSLATE_NOOP("Polyp", "Size in mm")}, {}},
        {{"paris", QT_TRANSLATE_NOOP("Polyp", "Paris type")},
         {{"Ip"},
          {"Isp"},
          {"Is"},
          {"IIa"},
          {"IIb"},
          {"IIc"},
          {"III"},
          {"IIa+Is"},
          {"IIa+IIc"},
          {"IIc+IIa"},
          {"Is+IIc"},
          {"IIc+III"}}},
        {{"nice", QT_TRANSLATE_NOOP("Polyp", "NICE type")}, {{"1"}, {"2"}, {"3"}}},
        {{"call", QT_TRANSLATE_NOOP("Polyp", "Your call")},
         {{"hyperplastic", QT_TRANSLATE_NOOP("Polyp", "Hyperplastic")},
          {"adenoma", QT_TRANSLATE_NOOP("Polyp", "Adenoma")},
          {"serrated", QT_TRANSLATE_NOOP("Polyp", "Sessile serrated")},
          {"cancer", QT_TRANSLATE_NOOP("Polyp", "Cancer")}}},
        {{"confidence", QT_TRANSLATE_NOOP("Polyp", "Confidence")},
         {{"high", QT_TRANSLATE_NOOP("Polyp", "High")}, {"low", QT_TRANSLATE_NOOP("Polyp", "Low")}}},
        {{"action", QT_TRANSLATE_NOOP("Polyp", "Action")},
         {{"send", QT_TRANSLATE_NOOP("Polyp", "Resect and send to histology")},
          {"discard", QT_TRANSLATE_NOOP("Polyp", "Resect and discard")},
          {"leave", QT_TRANSLATE_NOOP("Polyp", "Leave in place")},
          {"refer", QT_TRANSLATE_NOOP("Polyp", "Biopsy, tattoo and refer")}}},
        {{"jar", QT_TRANSLATE_NOOP("Polyp", "Jar")}, {}},
        {{"histology", QT_TRANSLATE_NOOP("Polyp", "Histology")},
         {{"hyperplastic", QT_TRANSLATE_NOOP("Polyp", "Hyperplastic")},
          {"serrated", QT_TRANSLATE_NOOP("Polyp", "Serrated")},
          {"adenoma", QT_TRANSLATE_NOOP("Polyp", "Adenoma")},
          {"carcinoma", QT_TRANSLATE_NOOP("Polyp", "Carcinoma")},
          {"normal_mucosa", QT_TRANSLATE_NOOP("Polyp", "Normal mucosa")},
          {"not_retrieved", QT_TRANSLATE_NOOP("Polyp", "Not retrieved")},
          {"shared_jar", QT_TRANSLATE_NOOP("Polyp", "Shared jar")}}},
        {{"dysplasia", QT_TRANSLATE_NOOP("Polyp", "Dysplasia")},
         {{"low_grade", QT_TRANSLATE_NOOP("Polyp", "Low grade")},
          {"high_grade", QT_TRANSLATE_NOOP("Polyp", "High grade")}}},
        {{"mode", QT_TRANSLATE_NOOP("Polyp", "Light")},
         {{"wl", QT_TRANSLATE_NOOP("Polyp", "White light")},
          {"nbi", "NBI"},
          {"fice", "FICE"},
          {"bli", "BLI"},
          {"lci", "LCI"}}},
        {{"focus", QT_TRANSLATE_NOOP("Polyp", "Focus")},
         {{"near", QT_TRANSLATE_NOOP("Polyp", "Near")}, {"far", QT_TRANSLATE_NOOP("Polyp", "Far")}}},
    };
    return all.at(static_cast<std::size_t>(field));
}

} // namespace

QString columnOf(PolypField field) {
    return vocabularyOf(field).field.code;
}

QString labelOf(PolypField field) {
    return QCoreApplication::translate("Polyp", vocabularyOf(field).field.name);
}

QStringList codesOf(PolypField field) {
    QStringList codes;
    for (const Word& word : vocabularyOf(field).words) {
        codes.append(word.code);
    }
    return codes;
}

QString nameOf(PolypField field, const QString& code) {
    const qsizetype index = codesOf(field).indexOf(code);
    return index < 0 ? code : QCoreApplication::translate("Polyp", vocabularyOf(field).words[index].name);
}

} // namespace enteron
