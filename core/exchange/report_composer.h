#pragma once

#include "exchange/page_flow.h"
#include "exchange/report_content.h"

namespace enteron {

constexpr QColor reportInk(0x1c, 0x20, 0x24);
constexpr QColor reportGrey(0x62, 0x6a, 0x72);
constexpr QColor ruleColour(0xc9, 0xcf, 0xd4);
constexpr TextStyle bodyStyle{10, QFont::Normal, reportInk};
constexpr TextStyle absentStyle{10, QFont::Normal, reportGrey};
constexpr TextStyle smallStyle{8.5, QFont::Normal, reportGrey};
constexpr TextStyle captionTitleStyle{11, QFont::Medium, reportInk};

/// The parts that every kind of report is made of, in one look.
class ReportComposer {
    Q_DECLARE_TR_FUNCTIONS(ReportComposer)

public:
    using Field = std::pair<QString, QString>;
    /// Empty ones are left out.
    using Caption = std::vector<std::pair<QString, TextStyle>>;

    /// Begins with the letterhead, the title, the warnings, the patient and these two particulars of the study.
    ReportComposer(const ReportContent& content, qreal width, const QStringList& warnings, const Field& first,
                   const Field& second);

    /// The indication and the conclusion, with what limits it.
    void addReadersText();
    void addHeading(const QString& title);
    void addText(const QString& text, const TextStyle& style = bodyStyle);
    /// Three to a row. An empty value reads "Not stated", and an empty label leaves a gap.
    void addRow(const std::array<Field, 3>& fields);
    /// The caption stays beside its picture. Only the rest of a long one may run on to the next page.
    void addCaptionedPicture(const QImage& picture, const std::vector<Mark>& marks, const Caption& caption);
    /// Ends the report.
    void addSignature();
    void add(const Block& block) { m_blocks.push_back(block); }

    [[nodiscard]] const Blocks& blocks() const { return m_blocks; }

private:
    void addWarning(const QString& warning);
    void addLetterhead();

    const ReportContent& m_content;
    qreal m_width;
    Blocks m_blocks;
};

Block rule(qreal width);
/// As large as fits that size, at the left.
Block pictureBlock(const QImage& picture, QSizeF size, const std::vector<Mark>& marks = {}, qreal left = 0);

Blocks capsuleReport(const ReportContent& content, qreal width);
Blocks polypReport(const ReportContent& content, qreal width);

} // namespace enteron
