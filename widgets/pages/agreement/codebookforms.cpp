#include "pages/agreement/codebookforms.h"

#include "controls/dialogs.h"
#include "controls/pickers.h"
#include "domain/error.h"
#include "domain/labelling/codebookedit.h"
#include "domain/labelling/curve.h"
#include "domain/labelling/reading.h"
#include "domain/text.h"

#include <QCheckBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QListWidget>

namespace undertone {

namespace {

using Getter = std::function<QString()>;
using Setter = std::function<void(const QString&)>;

/// The least and the most that a number variable can be. It shows for no other type.
QWidget* makeRangeFields(CodebookDraft& draft)
{
    auto* least = new QDoubleSpinBox;
    auto* most = new QDoubleSpinBox;
    least->setObjectName("least");
    most->setObjectName("most");
    auto* fields = new QWidget;
    fields->setLayout(
        makeRow({captioned(Tr::tr("Least"), least), captioned(Tr::tr("Most"), most)}));
    for (QDoubleSpinBox* field : {least, most}) {
        field->setRange(-1e9, 1e9);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setKeyboardTracking(false);
        QObject::connect(field, &QDoubleSpinBox::valueChanged, &draft, [&draft, least, most] {
            draft.editVariable(
                [&](Variable& variable) { variable.range = {least->value(), most->value()}; },
                "range");
        });
    }
    QObject::connect(&draft, &CodebookDraft::changed, fields, [&draft, least, most, fields] {
        const QSignalBlocker quietLeast(least);
        const QSignalBlocker quietMost(most);
        const auto [from, to] = draft.variable().range.value_or(std::pair(0.0, 0.0));
        least->setValue(from);
        most->setValue(to);
        fields->setVisible(draft.variable().type == Variable::Type::Number);
    });
    return fields;
}

/// The height at which a curve draws a nominal code. Left empty, it shows the usual one, if the
/// code has one.
QWidget* makeValenceField(CodebookDraft& draft)
{
    QLineEdit* field = makeField("valence", {});
    QWidget* box = captioned(Tr::tr("Valence for curves, from −1 to 1"), field);
    QObject::connect(field, &QLineEdit::textEdited, &draft, [&draft](const QString& text) {
        draft.editCode([&](Code& code) { code.valence = typedNumber(text); }, "valence");
    });
    QObject::connect(&draft, &CodebookDraft::changed, field, [&draft, field, box] {
        const Code code = draft.code();
        if (typedNumber(field->text()) != code.valence)
            field->setText(code.valence ? numberKey(*code.valence) : QString());
        const std::optional<double> usual = valenceOf(code);
        field->setPlaceholderText(usual ? numberKey(*usual) : Tr::tr("None"));
        box->setVisible(draft.variable().type == Variable::Type::Single
                        || draft.variable().type == Variable::Type::Multiple);
    });
    return box;
}

/// A line, or with a height, a box of text that follows the draft.
QWidget* draftField(CodebookDraft& draft, const QString& name, const QString& caption, int height,
                    const Getter& get, const Setter& set)
{
    if (height == 0) {
        QLineEdit* field = makeField(name, {});
        QObject::connect(field, &QLineEdit::textEdited, &draft, set);
        QObject::connect(&draft, &CodebookDraft::changed, field,
                         [field, get] { syncText(field, get()); });
        return captioned(caption, field);
    }
    QPlainTextEdit* box = makeTextBox(name, {}, height);
    QObject::connect(box, &QPlainTextEdit::textChanged, &draft,
                     [box, set] { set(box->toPlainText()); });
    QObject::connect(&draft, &CodebookDraft::changed, box, [box, get] { syncText(box, get()); });
    return captioned(caption, box);
}

QListWidget* draftList(CodebookDraft& draft, const QString& name,
                       const std::function<QStringList()>& rows,
                       const std::function<int()>& current, const std::function<void(int)>& choose)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(name == "codes" ? Tr::tr("Codes") : Tr::tr("Variables"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QObject::connect(list, &QListWidget::currentRowChanged, &draft, choose);
    QObject::connect(&draft, &CodebookDraft::changed, list, [list, rows, current] {
        const QSignalBlocker quiet(list);
        const QStringList texts = rows();
        while (list->count() > texts.size())
            delete list->takeItem(list->count() - 1);
        list->addItems(texts.mid(list->count()));
        for (int row = 0; row < texts.size(); ++row)
            list->item(row)->setText(texts.at(row));
        list->setCurrentRow(current());
    });
    return list;
}

QPushButton* draftButton(const QString& name, const QString& text,
                         const std::function<void(QPushButton*)>& run)
{
    QPushButton* button = makeButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, button, [button, run] { run(button); });
    return button;
}

QList<QWidget*> moveButtons(const std::function<void(int step)>& move)
{
    QPushButton* up = draftButton("up", "↑", [move](QPushButton*) { move(-1); });
    QPushButton* down = draftButton("down", "↓", [move](QPushButton*) { move(1); });
    up->setAccessibleName(Tr::tr("Move up"));
    down->setAccessibleName(Tr::tr("Move down"));
    return {nullptr, up, down};
}

template <typename T>
void moveWithin(QList<T>& list, int index, int step)
{
    if (index + step >= 0 && index + step < list.size())
        list.swapItemsAt(index, index + step);
}

void askToMergeCode(QWidget* parent, CodebookDraft& draft)
{
    QList<Choice> others;
    for (const Code& code : draft.variable().codes) {
        if (code.id != draft.code().id)
            others.append({code.id, code.name});
    }
    if (others.isEmpty())
        return;
    auto* into = new Picker(Tr::tr("Into"));
    into->setObjectName("into");
    into->setChoices(others, {});
    QLabel* about = makeParagraph(
        Tr::tr(
            "Labels of “%1” stay as they were given, and are read as the other code from now on.")
            .arg(draft.code().name));
    QDialog* dialog =
        makeDialog(parent, Tr::tr("Merge a Code"),
                   makeColumn({about, captioned(Tr::tr("Into"), into)}, 10), Tr::tr("Merge"));
    QObject::connect(dialog, &QDialog::accepted, &draft, [&draft, into] {
        draft.edit([&](Codebook& codebook) {
            retireCode(codebook, draft.variable().id, draft.code().id, {into->key()});
        });
    });
    openDialog(dialog, 440);
}

void askToSplitCode(QWidget* parent, CodebookDraft& draft)
{
    QLineEdit* names = makeField("names", {}, Tr::tr("Names, with commas between them"));
    QLabel* about = makeParagraph(Tr::tr("Labels of “%1” are then listed for their raters to "
                                         "recode, and left out of agreement until they have.")
                                      .arg(draft.code().name));
    QDialog* dialog =
        makeDialog(parent, Tr::tr("Split a Code"),
                   makeColumn({about, captioned(Tr::tr("Into"), names)}, 10), Tr::tr("Split"));
    onSubmit(dialog, [&draft, dialog, names] {
        if (namesIn(names->text()).size() < 2)
            throw Error(Tr::tr("Name two codes or more."));
        draft.edit([&](Codebook& codebook) {
            const QString old = draft.code().id;
            Variable& variable = codebook.variables[draft.variableIndex()];
            QStringList successors;
            for (const QString& name : namesIn(names->text())) {
                successors.append(addCode(variable, name));
                variable.codes.move(variable.codes.size() - 1,
                                    draft.codeIndex() + successors.size());
            }
            retireCode(codebook, draft.variable().id, old, successors);
        });
        dialog->accept();
    });
    openDialog(dialog, 440);
}

/// "Ask only if this earlier variable has one of these codes."
QWidget* makeDependence(CodebookDraft& draft)
{
    auto* parent = new Picker(Tr::tr("Ask it"));
    auto* codes = new MultiPicker(Tr::tr("Codes that make it apply"));
    const auto parentVariable = [&draft] {
        return draft.codebook().variable(draft.variable().parent)
                   ? *draft.codebook().variable(draft.variable().parent)
                   : Variable();
    };
    QObject::connect(parent, &Picker::chosen, &draft, [&draft](const QString& id) {
        const Variable* chosen = draft.codebook().variable(id);
        const QStringList first = chosen ? QStringList{chosen->codes.value(0).id} : QStringList();
        draft.editVariable([&](Variable& variable) {
            variable.parent = id;
            variable.parentCodes = first;
        });
    });
    QObject::connect(
        codes, &MultiPicker::chosen, &draft, [&draft, parentVariable](const QStringList& names) {
            QStringList ids;
            for (const Code& code : parentVariable().codes) {
                if (names.contains(code.name))
                    ids.append(code.id);
            }
            draft.editVariable([&](Variable& variable) { variable.parentCodes = ids; });
        });
    QObject::connect(
        &draft, &CodebookDraft::changed, parent, [&draft, parent, codes, parentVariable] {
            QList<Choice> earlier{{.name = Tr::tr("Always")}};
            for (const Variable& variable :
                 draft.codebook().variables.mid(0, draft.variableIndex())) {
                if (variable.isCoded())
                    earlier.append({variable.id, Tr::tr("Only if: %1").arg(variable.name)});
            }
            parent->setChoices(earlier, draft.variable().parent);
            QStringList names;
            QStringList chosen;
            for (const Code& code : parentVariable().codes) {
                names.append(code.name);
                if (draft.variable().parentCodes.contains(code.id))
                    chosen.append(code.name);
            }
            codes->setChoices(names, chosen, chosen.join(", "));
            codes->setVisible(!names.isEmpty());
        });
    auto* row = new QWidget;
    row->setLayout(makeRow({parent, codes}));
    return captioned(Tr::tr("Ask it"), row);
}

} // namespace

QWidget* makeVariableList(CodebookDraft& draft)
{
    const auto field = [&draft](const QString& name, const QString& caption,
                                QString Codebook::* member) {
        return draftField(
            draft, name, caption, 0, [&draft, member] { return draft.codebook().*member; },
            [&draft, member, name](const QString& text) {
                draft.edit([&](Codebook& codebook) { codebook.*member = text; }, name);
            });
    };
    const auto rows = [&draft] {
        QStringList names;
        for (const Variable& variable : draft.codebook().variables)
            names.append(variable.name);
        return names;
    };
    QPushButton* add = draftButton("addVariable", Tr::tr("Add…"), [&draft](QPushButton* button) {
        askForText(button, Tr::tr("New Variable"), Tr::tr("Its name, as raters will see it."), {},
                   {}, [&draft](const QString& name) { draft.addVariable(name); });
    });
    QPushButton* remove = draftButton("removeVariable", Tr::tr("Remove"), [&draft](QPushButton*) {
        draft.edit([id = draft.variable().id](Codebook& codebook) {
            codebook.variables.removeIf(
                [&](const Variable& variable) { return variable.id == id; });
            for (Variable& variable : codebook.variables)
                variable.parent = variable.parent == id ? QString() : variable.parent;
        });
    });
    auto* card =
        new Card({field("codebookName", Tr::tr("Codebook"), &Codebook::name),
                  field("codebookQuestion", Tr::tr("Question over each case"), &Codebook::question),
                  makeLabel(Tr::tr("Variables"), "caption"),
                  draftList(
                      draft, "variables", rows, [&draft] { return draft.variableIndex(); },
                      [&draft](int row) { draft.select(row, 0); })},
                 14);
    card->column()->addLayout(
        makeRow(QList<QWidget*>{add, remove} + moveButtons([&draft](int step) {
                    draft.edit([&](Codebook& codebook) {
                        moveWithin(codebook.variables, draft.variableIndex(), step);
                    });
                    draft.select(draft.variableIndex() + step, 0);
                }),
                6));
    return card;
}

QWidget* makeVariableForm(CodebookDraft& draft)
{
    const auto field = [&draft](const QString& name, const QString& caption, int height,
                                QString Variable::* member) {
        return draftField(
            draft, name, caption, height, [&draft, member] { return draft.variable().*member; },
            [&draft, member, name](const QString& text) {
                draft.editVariable([&](Variable& variable) { variable.*member = text; }, name);
            });
    };
    auto* type = new Picker(Tr::tr("Type"));
    type->setObjectName("type");
    QObject::connect(type, &Picker::chosen, &draft, [&draft, type] {
        draft.editVariable([&](Variable& variable) {
            variable.type = static_cast<Variable::Type>(type->currentIndex());
            variable.range = variable.type == Variable::Type::Number
                                 ? std::optional(variable.range.value_or(std::pair(0.0, 100.0)))
                                 : std::nullopt;
        });
    });
    const auto rows = [&draft] {
        QStringList names = codeKeys(draft.variable());
        for (qsizetype i = 0; i < names.size(); ++i)
            names[i] = (names.at(i).isEmpty() ? QString(QChar(0x2007)) : names.at(i)) + "   "
                       + draft.variable().codes.at(i).name;
        return names;
    };
    QPushButton* add = draftButton("addCode", Tr::tr("Add…"), [&draft](QPushButton* button) {
        askForText(button, Tr::tr("New Code"),
                   Tr::tr("Its name, or several with commas between them."), {}, {},
                   [&draft](const QString& names) {
                       draft.editVariable([&](Variable& variable) {
                           std::ranges::for_each(namesIn(names), [&](const QString& name) {
                               addCode(variable, name);
                           });
                       });
                       draft.select(draft.variableIndex(),
                                    static_cast<int>(draft.variable().codes.size()) - 1);
                   });
    });
    QVBoxLayout* codeColumn =
        makeColumn({makeLabel(Tr::tr("Codes"), "caption"),
                    draftList(
                        draft, "codes", rows, [&draft] { return draft.codeIndex(); },
                        [&draft](int row) { draft.select(draft.variableIndex(), row); })});
    codeColumn->addLayout(makeRow(QList<QWidget*>{add} + moveButtons([&draft](int step) {
                                      draft.editVariable([&](Variable& variable) {
                                          moveWithin(variable.codes, draft.codeIndex(), step);
                                      });
                                      draft.select(draft.variableIndex(), draft.codeIndex() + step);
                                  }),
                                  6));
    auto* codes = new QWidget;
    codes->setLayout(codeColumn);
    QObject::connect(&draft, &CodebookDraft::changed, type, [&draft, type, codes] {
        const Variable variable = draft.variable();
        type->setChoices(choicesOf(variableTypeKeys(), {},
                                   [](const QString& key) {
                                       return displayName(static_cast<Variable::Type>(
                                           variableTypeKeys().indexOf(key)));
                                   }),
                         keyOf(variable.type));
        codes->setEnabled(variable.isCoded() || variable.type == Variable::Type::Span);
    });
    auto* card = new Card({}, 14);
    QHBoxLayout* top = makeRow({field("variableName", Tr::tr("Variable"), 0, &Variable::name),
                                captioned(Tr::tr("Type"), type)});
    top->setStretch(0, 3);
    top->setStretch(1, 2);
    card->column()->addLayout(top);
    card->column()->addWidget(makeRangeFields(draft));
    card->column()->addWidget(field("variableHelp", Tr::tr("Instruction"), 72, &Variable::help));
    card->column()->addWidget(makeDependence(draft));
    auto* aboutRater = new QCheckBox(Tr::tr("About the rater, so never adjudicated"));
    QObject::connect(aboutRater, &QCheckBox::clicked, &draft, [&draft](bool on) {
        draft.editVariable([&](Variable& variable) { variable.aboutRater = on; });
    });
    QObject::connect(&draft, &CodebookDraft::changed, aboutRater,
                     [&draft, aboutRater] { aboutRater->setChecked(draft.variable().aboutRater); });
    card->column()->addWidget(aboutRater);
    auto* ofWhole = new QCheckBox(Tr::tr("Asked once, of a whole conversation"));
    ofWhole->setObjectName("ofWhole");
    QObject::connect(ofWhole, &QCheckBox::clicked, &draft, [&draft](bool on) {
        draft.editVariable([&](Variable& variable) { variable.isOfWhole = on; });
    });
    QObject::connect(&draft, &CodebookDraft::changed, ofWhole,
                     [&draft, ofWhole] { ofWhole->setChecked(draft.variable().isOfWhole); });
    card->column()->addWidget(ofWhole);
    card->column()->addWidget(codes, 1);
    return card;
}

QWidget* makeCodeForm(CodebookDraft& draft)
{
    const auto field = [&draft](const QString& name, const QString& caption, int height,
                                QString Code::* member) {
        return draftField(
            draft, name, caption, height, [&draft, member] { return draft.code().*member; },
            [&draft, member, name](const QString& text) {
                draft.editCode(
                    [&](Code& code) {
                        code.*member = member == &Code::key ? text.right(1).toUpper() : text;
                    },
                    name);
            });
    };
    QHBoxLayout* top = makeRow({field("codeName", Tr::tr("Code"), 0, &Code::name),
                                field("codeChinese", Tr::tr("In Chinese"), 0, &Code::chinese),
                                field("codeKey", Tr::tr("Shortcut"), 0, &Code::key)});
    top->setStretch(0, 4);
    top->setStretch(1, 3);
    top->setStretch(2, 2);
    QLabel* exported = makeParagraph({}, "small");
    QPushButton* follow = draftButton(
        "replaceId", Tr::tr("Export it under its present name"), [&draft](QPushButton*) {
            draft.edit([&](Codebook& codebook) {
                Variable& variable = codebook.variables[draft.variableIndex()];
                replaceCodeId(codebook, variable, variable.codes[draft.codeIndex()]);
            });
        });
    QObject::connect(&draft, &CodebookDraft::changed, exported, [&draft, exported, follow] {
        const Code code = draft.code();
        exported->setText(Tr::tr("Exported tables call it “%1”.").arg(code.id));
        // Analyses know the codes of a built-in codebook by their ids.
        follow->setVisible(!code.name.isEmpty() && idFromName(draft.variable(), code) != code.id
                           && !builtInCodebookIds().contains(draft.codebook().id));
    });
    QVBoxLayout* fields =
        makeColumn({exported, follow, makeValenceField(draft),
                    field("means", Tr::tr("Means"), 62, &Code::means),
                    field("useWhen", Tr::tr("Use when"), 62, &Code::useWhen),
                    field("notWhen", Tr::tr("Not when"), 62, &Code::notWhen),
                    field("example", Tr::tr("Examples"), 62, &Code::example), nullptr});
    fields->insertLayout(0, top);
    auto* card = new Card({makeScrollArea(fields)}, 14);
    card->column()->addLayout(
        makeRow({draftButton("mergeCode", Tr::tr("Merge…"),
                             [&draft](QPushButton* button) { askToMergeCode(button, draft); }),
                 draftButton("splitCode", Tr::tr("Split…"),
                             [&draft](QPushButton* button) { askToSplitCode(button, draft); }),
                 nullptr,
                 draftButton("removeCode", Tr::tr("Remove"),
                             [&draft](QPushButton*) {
                                 draft.edit([&](Codebook& codebook) {
                                     retireCode(codebook, draft.variable().id, draft.code().id, {});
                                 });
                             })},
                6));
    QObject::connect(&draft, &CodebookDraft::changed, card,
                     [&draft, card] { card->setEnabled(!draft.variable().codes.isEmpty()); });
    return card;
}

} // namespace undertone
