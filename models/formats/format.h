#pragma once

#include "domain/response.h"
#include "formats/tablesource.h"

#include <functional>

namespace undertone {

/// What the user says about the files. Empty fields are worked out from each file.
struct ImportOptions
{
    QString format{};
    QString set{};
    QString model{};
    QString simulator{};
    QString encoding{};
    QMap<QString, QString> map{}; ///< For a table: each field's column, or empty for none.
    QString sheet{};
    QString language{}; ///< Of answers whose table does not say.
};

struct Source
{
    TextFile& file;
    TableSource& table; ///< The same file, for the formats that are tables.
    const ImportOptions& options;
    /// The study's items of a set, for results that only refer to theirs.
    std::function<QList<Item>(const QString& set)> itemsOf;

    QString set(const QString& usual) const { return options.set.isEmpty() ? usual : options.set; }
};

/// One file's contents, not yet stored.
struct Imported
{
    struct Answer
    {
        Item item{}; ///< From the study if it has a row, or else carried by the file.
        Run run{};
        Response response{};
    };

    /// One cell of a table of labels, as text. Only the study can say what its parts refer to.
    struct Label
    {
        qsizetype subject = 0; ///< Its place in `subjects`.
        QString round{};
        QString rater{};
        bool byModel = false;
        QString variable{};
        QString value{};
        int line = 0;
    };

    /// What a table's labels are about. It has an id or a text, or both.
    struct Subject
    {
        Item item{};
        QString unitKey{};
        int line = 0;
    };

    QList<Subject> subjects{};
    QList<Label> labels{};
    QList<Item> items{};     ///< An item's branch is only a proposal for its dimension.
    QStringList freeTexts{}; ///< Variables that are known to be text, and not codes.
    Run run{};               ///< That of the answers being added.
    QList<Answer> answers{};
    QStringList skipped{};
    QStringList notes{};

    /// Names the run that the next answers belong to. Files that agree on all of these add
    /// to the same run.
    void setRun(const QString& set, const QString& model, const QString& simulator,
                const QString& prompt);
    /// Gives the response a key from its contents, so that importing it again finds it.
    void addAnswer(const Item& item, Response response);
};

struct Format
{
    QString key{};
    /// Files go in by rising stage, so that items are there before the results that need them.
    int stage = 0;
    bool (*recognises)(const QString& head, const ImportOptions& options) = nullptr;
    Imported (*read)(const Source& source) = nullptr;

    /// Only a table has these: its fields, each with the other names that it goes by. It is
    /// recognised by its TableSource's head.
    QList<std::pair<QString, QStringList>> (*fields)() = nullptr;
};

/// Every format that can be imported.
const QList<Format>& formats();
QStringList formatKeys();

/// An origin that a file states, or else that of an import.
Origin knownOrigin(const QString& key);

/// Throws BadRecord unless there are 2 to 26 options and the key is one of them.
void checkQuestion(const Question& question);

} // namespace undertone
