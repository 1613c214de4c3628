#pragma once

#include "domain/labelling/codebook.h"

namespace undertone {

/// A stable id made from a name, which none of those taken has.
QString freshId(const QString& name, const QStringList& taken);

/// The same for a variable, which cannot have the id of a column that tables of labels use.
QString freshVariableId(const QString& name, const QStringList& taken);

/// Adds a code at the end, and returns its id.
QString addCode(Variable& variable, const QString& name);

/// Gives each code and variable that has been renamed since `before` an id made from its new name.
/// No label may hold the old ids. The variables in `fixed` keep theirs, and no other takes one.
void renewIds(Codebook& codebook, const Codebook& before, const QStringList& fixed);

/// The id that a new or renamed code would get from its name. A number is its own id, sign and all,
/// since curves read it as a height.
QString idFromName(const Variable& variable, const Code& code);

/// Gives a code that id. Labels that hold its old one are read as the new.
void replaceCodeId(Codebook& codebook, Variable& variable, Code& code);

/// Takes a code out. One successor merges it into that code, and several split it. Whatever
/// depended on the code depends on its successors.
void retireCode(Codebook& codebook, const QString& variable, const QString& code,
                const QStringList& successors);

/// Throws, naming the variable or code, if raters could not work with the codebook.
void checkCodebook(const Codebook& codebook);

} // namespace undertone
