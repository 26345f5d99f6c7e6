#pragma once

#include "study/polyp_terms.h"
#include "ui/common/choice_box.h"

namespace enteron {

/// The choices of a polyp's field.
class CodeBox : public ChoiceBox {
    Q_OBJECT

public:
    explicit CodeBox(PolypField field) : ChoiceBox(columnOf(field), labelOf(field)) {
        for (const QString& code : codesOf(field)) {
            addItem(nameOf(field, code), code);
        }
    }
};

} // namespace enteron
