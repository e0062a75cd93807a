#pragma once

#include <QString>

#include <string>
#include <vector>

namespace lacquer {

class FileSystem;

/// A starting point for a new material: a script's template in `resources/recipes`, or an explicit material.
struct Recipe {
    QString id;
    QString title;
    QString description;
    /// For what a Quake 3 script cannot say.
    bool isExplicit = false;
};

std::vector<Recipe> allRecipes();

/// The recipe's definition, as a whole file. Without an image it is white. Glow images and maps that lie beside the
/// image are found and used.
std::string recipeText(const Recipe& recipe, const QString& name, const QString& image, const FileSystem& files);

}  // namespace lacquer
