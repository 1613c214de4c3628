#include "pages/label/deskview.h"

#include "controls/codeguide.h"
#include "domain/text.h"
#include "pages/label/compositionguard.h"
#include "pages/label/newcodedialog.h"
#include "report/report.h"
#include "transcript/memodialog.h"
#include "ui/desk.h"
#include "ui/document.h"

#include <QKeyEvent>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace undertone {

DeskView::DeskView(Document& document)
    : m_document(document)
    , m_desk(document.desk())
    , m_codebook(m_desk.codebook())
    , m_rules(m_desk.round().rules)
{
    if (m_rules.sequential) {
        m_conversation = new CodingPane(document);
        m_textView = m_conversation;
        m_text = m_conversation;
        connect(m_conversation, &CodingPane::keyTyped, this, &DeskView::typeInCase);
        connect(m_conversation, &CodingPane::turnClicked, this, [this](const Turn& turn) {
            focusOpenQuestion();
            if (m_recording) {
                m_recording->setTurn(
                    stretchOf(m_desk.conversation(), m_desk.conversation().placeOf(turn.row)));
                m_recording->playTurn();
            }
        });
    } else {
        m_case = new CaseView;
        m_textView = m_case;
        m_text = m_case;
        connect(m_case, &CaseView::keyTyped, this, &DeskView::typeInCase);
    }
    if (m_rules.withSound)
        m_recording = new RecordingBar(document, RecordingBar::Use::Coding);
    new CompositionGuard(this);
    m_guide->setFocusPolicy(Qt::NoFocus);
    auto* guide = new Card({m_guide, m_commit});
    guide->column()->addLayout(makeRow({m_addCode, m_codeMemo, nullptr}, 16));
    m_addCode->setObjectName("addCode");
    m_addCode->setVisible(m_rules.allowsNewCodes);
    connect(m_addCode, &QPushButton::clicked, this,
            [this] { askForNewCode(this, m_document, m_pointed.first); });
    connect(m_codeMemo, &QPushButton::clicked, this, [this] {
        askForMemo(this, m_document, {.variable = m_pointed.first, .code = m_pointed.second});
    });
    // A transcript needs the whole height, and so the guide goes under the questions.
    QWidget* text = makeCaseCard();
    QWidget* form = makeFormCard();
    const QList<int> shares =
        m_desk.round().isPractice() || m_conversation ? QList{62, 38} : QList{75, 25};
    QSplitter* withGuide =
        makeSplitter(Qt::Vertical, {m_conversation ? form : text, guide}, shares);
    setLayout(
        makeColumn({m_conversation ? makeSplitter(Qt::Horizontal, {text, withGuide}, {58, 42})
                                   : makeSplitter(Qt::Horizontal, {withGuide, form}, {54, 46})}));
    connect(&m_desk, &Desk::moved, this, &DeskView::showUnit);
    connect(&m_desk, &Desk::labelsChanged, this, &DeskView::syncLabels);
    connect(&document, &Document::contentsChanged, this, &DeskView::syncLabels);
    m_commit->setObjectName("commit");
    connect(m_commit, &QPushButton::clicked, this, [this] {
        m_desk.check();
        showGuide(m_codebook.variables.first(), {});
    });
    showUnit();
}

QWidget* DeskView::makeCaseCard()
{
    auto* card = new Card({m_question});
    QVBoxLayout* column = card->column();
    for (const Variable& variable : std::as_const(m_codebook.variables)) {
        if (variable.type == Variable::Type::Span)
            m_cues.append(new CueEditor(variable, m_desk, *m_text));
    }
    if (m_conversation)
        column->addWidget(makeParagraph(
            m_cues.isEmpty()
                ? tr("A digit gives its code and moves on. ↑ and ↓ move, and W writes a memo.")
                : tr("A digit gives its code and moves on. ↑ and ↓ move, and W writes a memo. To "
                     "mark words, select them, or press C and the arrows, and then a digit."),
            "small"));
    else if (!m_cues.isEmpty())
        column->addWidget(makeLabel(
            tr("Select words, then press a digit to mark them as a cue. C starts a selection."),
            "small"));
    column->addSpacing(4);
    column->addWidget(m_textView, 1);
    if (m_recording)
        column->addWidget(m_recording);
    m_key->setObjectName("key");
    column->addWidget(m_key);
    for (CueEditor* cues : std::as_const(m_cues)) {
        column->addWidget(cues);
        watch(cues->channels());
        connect(cues, &CueEditor::nothingSelected, this, [this] {
            emit m_document.announced(
                tr("Select some words to mark, or press Esc to go back to the codes."));
        });
    }
    for (const Variable& variable : std::as_const(m_codebook.variables)) {
        if (variable.type == Variable::Type::Text) {
            m_notes.append(new NoteEditor(variable.id, m_desk));
            m_notes.last()->setObjectName(variable.id);
            if (!m_conversation)
                column->addWidget(captioned(variable.name, m_notes.last()));
        }
    }
    return card;
}

QWidget* DeskView::makeFormCard()
{
    QVBoxLayout* questions = makeColumn({}, 0);
    for (const Variable& variable : std::as_const(m_codebook.variables)) {
        if (variable.type != Variable::Type::Span && variable.type != Variable::Type::Text)
            questions->addWidget(variable.type == Variable::Type::Number
                                     ? makeNumberQuestion(variable)
                                     : makeQuestion(variable));
    }
    for (NoteEditor* note : m_conversation ? m_notes : QList<NoteEditor*>()) {
        QWidget* box = captioned(m_codebook.variable(note->objectName())->name, note);
        box->layout()->setContentsMargins(12, 7, 8, 9);
        questions->addWidget(box);
    }
    questions->addStretch(1);
    m_form = makeScrollArea(questions);
    m_form->installEventFilter(this);
    m_back->setToolTip(tr("The case before (Backspace)"));
    m_flag->setToolTip(tr("Mark this case for discussion"));
    m_skip->setToolTip(tr("Leave this case unlabelled on purpose"));
    m_next->setObjectName("next");
    connect(m_back, &QPushButton::clicked, this, [this] { m_desk.moveTo(m_desk.position() - 1); });
    connect(m_flag, &QPushButton::clicked, this, [this] { toggleMark(flaggedVariable); });
    connect(m_skip, &QPushButton::clicked, this, [this] { toggleMark(skippedVariable); });
    connect(m_next, &QPushButton::clicked, this, &DeskView::next);
    QHBoxLayout* buttons = makeRow({m_back, m_flag, m_skip, nullptr, m_next});
    buttons->setContentsMargins(12, 0, 8, 6);
    auto* card = new Card({m_form}, 8);
    card->column()->addLayout(buttons);
    return card;
}

QWidget* DeskView::makeQuestion(const Variable& variable)
{
    auto* group = new CodeGroup(variable);
    watch(group);
    connect(group, &CodeGroup::picked, this, [this, group](const QString& code) {
        const QString id = group->variable().id;
        m_desk.setLabel(id, group->valueWith(code));
        if (m_desk.labels().value(id) == code && !moveFocus(1) && m_conversation
            && !m_desk.awaitsCheck() && !m_desk.isOpen(m_desk.unit().row))
            m_desk.advance();
    });
    m_questions.append(group);
    return group;
}

QWidget* DeskView::makeNumberQuestion(const Variable& variable)
{
    auto* field = new QLineEdit;
    field->setObjectName(variable.id);
    field->setAccessibleName(variable.name);
    field->setMaximumWidth(140);
    field->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(-?\d{0,15}[.,]?\d{0,15})"), field));
    // A number that is out of range may be on its way into it, as 1 is on the way to 15.
    connect(field, &QLineEdit::textEdited, this, [this, variable](const QString& text) {
        const std::optional<double> number = typedNumber(text);
        const bool fits = number && variable.isInRange(*number);
        const QScopedValueRollback typing(m_isTyping, true);
        m_desk.setLabel(variable.id, fits ? QJsonValue(*number) : QJsonValue());
        if (variable.range)
            emit m_document.announced(number && !fits ? outOfRangeText(variable, *number)
                                                      : QString());
    });
    field->setPlaceholderText(rangeText(variable));
    m_questions.append(field);
    auto* question = new QWidget;
    question->setLayout(makeColumn({makeParagraph(variable.name, "strong"), field}, 6));
    question->layout()->setContentsMargins(12, 7, 8, 9);
    return question;
}

void DeskView::watch(CodeGroup* group)
{
    connect(group, &CodeGroup::pointed, this, [this, group](const QString& code) {
        if (m_desk.asks(group->variable()))
            showGuide(group->variable(), code);
    });
}

void DeskView::showGuide(const Variable& variable, const QString& code)
{
    m_pointed = {variable.id, code};
    m_codeMemo->setVisible(m_conversation && !code.isEmpty());
    ProseView::Writer writer(*m_guide);
    if (m_desk.labels().contains(checkedVariable) && !m_desk.round().isPractice())
        writeModelsLabels(writer, m_codebook, m_desk.labels(), m_desk.modelsLabels());
    else if (m_desk.labels().contains(checkedVariable))
        writeFeedback(writer, m_codebook, m_desk.labels(), m_desk.key());
    else
        writeCodeGuide(writer, m_codebook, variable, code);
}

void DeskView::showUnit()
{
    // The page is about to replace this view.
    if (!fitsDesk())
        return;
    const Unit& unit = m_desk.unit();
    const QString question =
        m_conversation && unit.turnRow == 0
            ? tr("That was the end. How would you rate the conversation as a whole?")
        : m_codebook.question.isEmpty() ? tr("How would you label this case?")
                                        : m_codebook.question;
    m_question->setText(fillTemplate(
        question, {{"target", unit.target.isEmpty() ? tr("the person") : unit.target}}));
    if (m_conversation)
        m_conversation->showCase();
    else
        m_case->setUnit(unit);
    showRecording();
    m_back->setEnabled(m_desk.position() > 0);
    m_form->verticalScrollBar()->setValue(0);
    syncLabels();
    if (const auto asked = std::ranges::find_if(
            m_codebook.variables,
            [this](const Variable& variable) { return m_desk.asks(variable); });
        asked != m_codebook.variables.end())
        showGuide(*asked, {});
    if (isVisible())
        focusOpenQuestion();
}

void DeskView::showRecording()
{
    if (!m_recording)
        return;
    m_recording->open(m_desk.unit().conversation);
    const bool isWhole = m_desk.unit().conversation != 0 && m_desk.unit().turnRow == 0;
    m_recording->setTurn(isWhole ? Stretch() : m_desk.unit().stretch);
    // Nothing is heard before the rater has passed a content note.
    if (isVisible() && !isWhole && m_desk.mayBeShown())
        m_recording->playTurn();
    else
        m_recording->player().pause();
}

void DeskView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    showRecording();
}

bool DeskView::pressConversationKey(const QKeyEvent& event)
{
    const QString typed = event.text().toLower();
    if (m_recording && typed == "p")
        m_recording->playTurn();
    else if (m_recording && (typed == "[" || typed == "]"))
        m_recording->changeSpeed(typed == "[" ? -1 : 1);
    else if (m_rules.allowsNewCodes && typed == "+")
        m_addCode->click();
    else if (m_conversation && typed == "w")
        m_conversation->writeMemo();
    else if (m_conversation && (event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown))
        m_desk.moveToConversation(event.key() == Qt::Key_PageUp ? -1 : 1);
    else
        return false;
    return true;
}

void DeskView::syncLabels()
{
    if (!fitsDesk())
        return;
    const Labels labels = m_desk.labels();
    const QString key = m_desk.unit().answerKey;
    const bool hidesKey = !key.isEmpty() && m_desk.awaitsOwnAnswer();
    m_key->setVisible(!key.isEmpty());
    m_key->setText(hidesKey ? tr("Answer the question yourself to see the key.")
                            : tr("The key is %1.").arg(key));
    for (QWidget* question : std::as_const(m_questions)) {
        const QJsonValue value = labels.value(question->objectName());
        const bool isAsked = m_desk.asks(*m_codebook.variable(question->objectName()));
        (qobject_cast<CodeGroup*>(question) ? question : question->parentWidget())
            ->setVisible(isAsked);
        question->setEnabled(isAsked
                             && applies(*m_codebook.variable(question->objectName()), labels)
                             && (!hidesKey || question->objectName() == ownAnswerVariable));
        if (auto* group = qobject_cast<CodeGroup*>(question)) {
            group->setValue(value);
        } else if (auto* field = qobject_cast<QLineEdit*>(question);
                   field && !m_isTyping && orNull(typedNumber(field->text())) != value) {
            field->setText(value.isDouble() ? numberKey(value.toDouble()) : QString());
        }
    }
    QList<CaseView::Mark> marks;
    for (CueEditor* cues : std::as_const(m_cues))
        marks += cues->sync();
    if (m_conversation)
        m_conversation->showLabels();
    else
        m_case->setMarks(marks);
    for (NoteEditor* note : std::as_const(m_notes)) {
        note->sync();
        note->parentWidget()->setVisible(m_desk.asks(*m_codebook.variable(note->objectName())));
    }
    m_next->setText(m_desk.awaitsCheck() ? tr("Check  ↵") : tr("Next  ↵"));
    m_document.attempt([this] { m_commit->setVisible(m_desk.hidesModelsLabels()); });
    m_flag->setChecked(labels.contains(flaggedVariable));
    m_skip->setChecked(labels.contains(skippedVariable));
}

void DeskView::focusOpenQuestion()
{
    const auto open = std::ranges::find_if(m_questions, [this](const QWidget* question) {
        return question->isEnabled() && !m_desk.labels().contains(question->objectName());
    });
    const auto first = std::ranges::find_if(m_questions, &QWidget::isEnabled);
    QWidget* target = open != m_questions.end()    ? *open
                      : first != m_questions.end() ? *first
                                                   : m_textView;
    target->setFocus();
    m_form->ensureWidgetVisible(target, 0, 20);
}

bool DeskView::moveFocus(int step)
{
    for (qsizetype i = m_questions.indexOf(focusWidget()) + step; i >= 0 && i < m_questions.size();
         i += step) {
        if (QWidget* question = m_questions.at(i); question->isEnabled()) {
            question->setFocus();
            m_form->ensureWidgetVisible(question, 0, 20);
            return true;
        }
    }
    return false;
}

void DeskView::typeInCase(QKeyEvent* event)
{
    for (CueEditor* cues : std::as_const(m_cues)) {
        if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
            cues->removeSelected();
            event->accept();
        } else if (!event->isAccepted() && cues->isEnabled() && !cues->isHidden()) {
            event->setAccepted(cues->channels()->pressKey(event->text()));
        }
    }
}

void DeskView::toggleMark(const QString& variable)
{
    const bool had = m_desk.labels().contains(variable);
    m_desk.setLabel(variable, had ? QJsonValue() : QJsonValue("yes"));
    syncLabels();
    if (variable == skippedVariable && m_desk.labels().contains(variable))
        next();
}

void DeskView::next()
{
    if (!m_desk.awaitsCheck()) {
        m_desk.advance();
        return;
    }
    emit m_document.announced({}); // Takes down an earlier reminder.
    m_desk.check();
    showGuide(m_codebook.variables.first(), {});
}

bool DeskView::eventFilter(QObject* watched, QEvent* event)
{
    // The scroll area would keep the arrow keys for itself.
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    event->ignore();
    return true;
}

void DeskView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool plain =
        !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    const QMap<int, QPushButton*> buttons{{Qt::Key_Return, m_next},
                                          {Qt::Key_Enter, m_next},
                                          {Qt::Key_Backspace, m_back},
                                          {Qt::Key_F, m_flag},
                                          {Qt::Key_S, m_skip}};
    const int step = key == Qt::Key_Up ? -1 : key == Qt::Key_Down ? 1 : 0;
    if (plain && step != 0 && m_conversation) {
        // The arrows run on from a turn's last question to the next turn.
        if (m_textView->hasFocus() || !moveFocus(step))
            m_desk.moveTo(m_desk.position() + step);
    } else if (!plain || event->isAutoRepeat()) {
        event->ignore();
    } else if (buttons.contains(key)) {
        buttons.value(key)->click();
    } else if (step != 0 && !m_textView->hasFocus()) {
        moveFocus(step);
    } else if (key == Qt::Key_M && m_commit->isVisible()) {
        m_commit->click();
    } else if (key == Qt::Key_Escape) {
        m_text->clearSelection();
        focusOpenQuestion();
    } else if (key == Qt::Key_C && (m_conversation || !m_cues.isEmpty())) {
        m_text->startSelecting();
        if (!m_cues.isEmpty())
            showGuide(m_cues.first()->channels()->variable(), {});
    } else if (key == Qt::Key_N && !m_notes.isEmpty()) {
        m_notes.first()->setFocus();
    } else if (!pressConversationKey(*event)) {
        QWidget::keyPressEvent(event);
    }
}

} // namespace undertone
