#include "ui/reader/suggestion_panel.h"

#include "drawing/style.h"
#include "study/terms.h"
#include "ui/common/widgets.h"

namespace enteron {
namespace {

QString keyOf(const Suggestion& suggestion) {
    return QString::number(suggestion.frames.first);
}

} // namespace

SuggestionPanel::SuggestionPanel(OpenStudy& study, Player& player, Annotator& annotator, const Actions& actions)
    : m_study(study), m_player(player), m_annotator(annotator), m_list(new CardList(study)),
      m_summary(wrappingLabel({}, "quiet")), m_blindSpots(wrappingLabel({}, "small")),
      m_unfamiliar(wrappingLabel({}, "warning")) {
    for (int sensitivity = -mostSensitivity; sensitivity <= mostSensitivity; ++sensitivity) {
        m_sensitivity->addItem({}, sensitivity);
    }
    m_sensitivity->setObjectName("sensitivity");
    m_sensitivity->setAccessibleName(tr("Sensitivity"));
    m_sensitivity->setToolTip(toolTipOf(actions.moreSensitive));
    m_sensitivity->setFocusPolicy(Qt::NoFocus);
    m_blindSpots->setObjectName("blindSpots");
    auto* top = makeLayout<QHBoxLayout>(nullptr, 8, 0);
    top->addWidget(m_sensitivity);
    m_list->setAccessibleName(tr("Suggestions"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(actions.accept, tr("Accept (A)"), "primary"));
    buttons->addWidget(buttonFor(actions.reject, tr("Reject (R)")));
    buttons->addWidget(buttonFor(actions.showContext, tr("Context (C)")));
    auto* footer = makeLayout<QVBoxLayout>(nullptr, 10, 6);
    footer->addLayout(buttons);
    footer->addWidget(m_unfamiliar);
    footer->addWidget(m_summary);
    footer->addWidget(m_blindSpots);
    auto* column = makeLayout<QVBoxLayout>(this, 0, 0);
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addLayout(footer);

    connect(m_list, &CardList::chosen, this, [this](const QString& key) {
        if (const Suggestion* suggestion = withKey(key)) {
            goTo(*suggestion);
        }
    });
    connect(&player, &Player::frameShown, this, &SuggestionPanel::followPlayer);
    connect(&study, &OpenStudy::trackChanged, this, &SuggestionPanel::showSuggestions);
    connect(&study, &OpenStudy::readingChanged, this, &SuggestionPanel::showSuggestions);
    connect(&study, &OpenStudy::trackChanged, this, &SuggestionPanel::showSensitivity);
    connect(m_sensitivity, &QComboBox::activated, this,
            [this] { m_study.setSensitivity(m_sensitivity->currentData().toInt()); });
    connect(actions.moreSensitive, &QAction::triggered, this,
            [this] { m_study.setSensitivity(m_study.sensitivity() + 1); });
    connect(actions.lessSensitive, &QAction::triggered, this,
            [this] { m_study.setSensitivity(m_study.sensitivity() - 1); });
    showSuggestions();
    showSensitivity();
}

void SuggestionPanel::showSensitivity() {
    const QStringList forms{tr("Least sensitive: %1 frames"), tr("Less sensitive: %1 frames"),
                            tr("Standard sensitivity: %1 frames"), tr("More sensitive: %1 frames"),
                            tr("Most sensitive: %1 frames")};
    for (int i = 0; i < m_sensitivity->count(); ++i) {
        m_sensitivity->setItemText(
            i, forms.at(i).arg(countText(m_study.shortlistLength(m_sensitivity->itemData(i).toInt()))));
    }
    m_sensitivity->setCurrentIndex(m_sensitivity->findData(m_study.sensitivity()));
    m_unfamiliar->setText(m_study.track().unfamiliarityNotice());
    m_unfamiliar->setHidden(m_unfamiliar->text().isEmpty());
    const QStringList& classes = m_study.track().model.classes;
    m_blindSpots->setText(classes.isEmpty() ? QString()
                                            : tr("It cannot detect: %1.").arg(termsBeyond(classes).join(", ")));
}

void SuggestionPanel::showSuggestions() {
    const ScoreTrack& track = m_study.track();
    const QLocale locale;
    std::vector<Card> cards;
    for (const Suggestion& suggestion : m_study.suggestions()) {
        QString badge = locale.toString(suggestion.suspicion, 'f', 2);
        if (suggestion.verdict) {
            badge = suggestion.verdict == Verdict::Accepted ? tr("Accepted") : tr("Rejected");
        }
        cards.push_back({.key = keyOf(suggestion),
                         .thumbnailFrame = suggestion.peakFrame,
                         .colour = termColour(suggestion.className),
                         .title = termName(suggestion.className),
                         .subtitle = m_study.reading().details.clock.position(suggestion.frames),
                         .badge = badge,
                         .dimmed = suggestion.verdict.has_value()});
    }
    const auto undecided = std::ranges::count(cards, false, &Card::dimmed);
    m_list->setCards(std::move(cards));
    m_list->setEmptyText(
        track.complete
            ? tr("The model suggests nothing. It misses lesions, so this is not a negative study: read the recording.")
            : tr("Suggestions appear here as the analysis goes. You can read meanwhile."));
    m_summary->setText(track.model.hash.isEmpty()
                           ? QString()
                           : tr("%1 undecided · %2").arg(countText(undecided), track.model.version()));
}

const Suggestion* SuggestionPanel::withKey(const QString& key) const {
    const auto found = std::ranges::find(m_study.suggestions(), key, keyOf);
    return found == m_study.suggestions().end() ? nullptr : &*found;
}

const Suggestion* SuggestionPanel::nextUndecided(const Suggestion* after) const {
    const std::vector<Suggestion>& all = m_study.suggestions();
    const std::size_t start = after != nullptr ? after - all.data() + 1 : 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (const Suggestion& candidate = all[(start + i) % all.size()]; !candidate.verdict && &candidate != after) {
            return &candidate;
        }
    }
    return nullptr;
}

void SuggestionPanel::followPlayer() {
    const auto shown =
        std::ranges::find_if(m_study.suggestions(), [frame = m_player.target()](const Suggestion& suggestion) {
            return suggestion.frames.contains(frame);
        });
    if (shown != m_study.suggestions().end() && keyOf(*shown) != m_list->currentKey()) {
        m_list->setCurrentKey(keyOf(*shown));
    }
}

void SuggestionPanel::goTo(const Suggestion& suggestion) {
    m_list->setCurrentKey(keyOf(suggestion));
    m_player.jumpTo(suggestion.peakFrame);
}

void SuggestionPanel::decide(Verdict verdict) {
    const Suggestion* current = withKey(m_list->currentKey());
    const bool decided = current != nullptr && m_annotator.decide(*current, verdict);
    if (const Suggestion* next = decided || current == nullptr ? nextUndecided(current) : current) {
        goTo(*next);
    }
}

} // namespace enteron
