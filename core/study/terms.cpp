#include "study/terms.h"

#include <QCoreApplication>

#include <array>
#include <span>

namespace enteron {
namespace {

struct Term {
    const char* code;
    const char* name;
    /// The model's class that stands for this term, where its name is not the code.
    const char* modelClass = "";
    /// The term of which this is a subtype.
    const char* general = nullptr;
};

// A model's class maps to a general term, since it cannot tell the subtypes apart.
constexpr std::array terms{
    Term{"unlabelled", QT_TRANSLATE_NOOP("Term", "Unlabelled")},
    Term{"angiectasia", QT_TRANSLATE_NOOP("Term", "Angiectasia"), "angioectasia"},
    Term{"erythematous_patch", QT_TRANSLATE_NOOP("Term", "Erythematous patch"), "", "erythema"},
    Term{"red_spot", QT_TRANSLATE_NOOP("Term", "Red spot")},
    Term{"phlebectasia", QT_TRANSLATE_NOOP("Term", "Phlebectasia")},
    Term{"erythema", QT_TRANSLATE_NOOP("Term", "Erythema")},
    Term{"erosion", QT_TRANSLATE_NOOP("Term", "Erosion")},
    Term{"aphthoid_erosion", QT_TRANSLATE_NOOP("Term", "Aphthoid erosion"), "", "erosion"},
    Term{"ulcer", QT_TRANSLATE_NOOP("Term", "Ulcer")},
    Term{"superficial_ulcer", QT_TRANSLATE_NOOP("Term", "Superficial ulcer"), "", "ulcer"},
    Term{"deep_ulcer", QT_TRANSLATE_NOOP("Term", "Deep ulcer"), "", "ulcer"},
    Term{"stenosis", QT_TRANSLATE_NOOP("Term", "Stenosis")},
    Term{"oedema", QT_TRANSLATE_NOOP("Term", "Oedema")},
    Term{"hyperaemia", QT_TRANSLATE_NOOP("Term", "Hyperaemia"), "", "erythema"},
    Term{"denudation", QT_TRANSLATE_NOOP("Term", "Denudation")},
    Term{"blood", QT_TRANSLATE_NOOP("Term", "Blood"), "bleeding"},
    Term{"fresh_blood", QT_TRANSLATE_NOOP("Term", "Fresh blood"), "", "blood"},
    Term{"clot", QT_TRANSLATE_NOOP("Term", "Clot"), "", "blood"},
    Term{"altered_blood", QT_TRANSLATE_NOOP("Term", "Altered blood"), "", "blood"},
    Term{"polyp", QT_TRANSLATE_NOOP("Term", "Polyp")},
    Term{"tumour", QT_TRANSLATE_NOOP("Term", "Tumour")},
    Term{"varices", QT_TRANSLATE_NOOP("Term", "Varices")},
    Term{"dieulafoy_lesion", QT_TRANSLATE_NOOP("Term", "Dieulafoy lesion")},
    Term{"lymphangiectasia", QT_TRANSLATE_NOOP("Term", "Lymphangiectasia")},
    Term{"villous_atrophy", QT_TRANSLATE_NOOP("Term", "Villous atrophy")},
    Term{"diverticulum", QT_TRANSLATE_NOOP("Term", "Diverticulum")},
    Term{"foreign_body", QT_TRANSLATE_NOOP("Term", "Foreign body")},
    Term{"parasite", QT_TRANSLATE_NOOP("Term", "Parasite"), "worms"},
    Term{"other", QT_TRANSLATE_NOOP("Term", "Other")},
};

const Term* findTerm(const QString& name) {
    const auto* found = std::ranges::find_if(terms, [&](const Term& term) {
        return !name.isEmpty() && (name == QLatin1StringView(term.code) || name == QLatin1StringView(term.modelClass));
    });
    return found == terms.end() ? nullptr : found;
}

} // namespace

QStringList termCodes() {
    QStringList codes;
    for (const Term& term : terms) {
        codes.append(term.code);
    }
    return codes;
}

QString termOfClass(const QString& className) {
    const Term* term = findTerm(className);
    return term != nullptr ? term->code : terms.back().code;
}

QString classOfTerm(const QString& term) {
    const Term* found = findTerm(term);
    return found != nullptr && *found->modelClass != '\0' ? found->modelClass : term;
}

QString termNamed(const QString& text) {
    const QString code = text.simplified().toLower().replace(u' ', u'_');
    const auto* named = std::ranges::find_if(terms, [&](const Term& term) {
        return termName(term.code).compare(text.simplified(), Qt::CaseInsensitive) == 0;
    });
    const Term* term = named != terms.end() ? named : findTerm(code);
    return term != nullptr ? term->code : QString();
}

QString generalTerm(const QString& term) {
    const Term* found = findTerm(term);
    return found != nullptr && found->general != nullptr ? found->general : termOfClass(term);
}

QStringList termsBeyond(const QStringList& classes) {
    QStringList names;
    for (const Term& term : std::span(terms).subspan(1, terms.size() - 2)) {
        const auto standsFor = [&](const QString& name) { return termOfClass(name) == term.code; };
        if (term.general == nullptr && std::ranges::none_of(classes, standsFor)) {
            names << termName(term.code);
        }
    }
    return names;
}

QStringList gradeCodes() {
    return {"P0", "P1", "P2"};
}

QString gradeName(const QString& code) {
    return QStringList{QCoreApplication::translate("Term", "P0: no bleeding potential"),
                       QCoreApplication::translate("Term", "P1: uncertain bleeding potential"),
                       QCoreApplication::translate("Term", "P2: high bleeding potential")}
        .value(gradeCodes().indexOf(code));
}

QString termName(const QString& code) {
    if (code == normalTag) {
        return QCoreApplication::translate("Term", "Normal");
    }
    const Term* term = findTerm(code);
    return term != nullptr ? QCoreApplication::translate("Term", term->name) : code;
}

} // namespace enteron
