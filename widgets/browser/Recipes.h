#pragma once

#include <QString>

#include <string>
#include <vector>

namespace lacquer {

class FileSystem;

/// A starting point for a new material: a template in `resources/recipes`.
struct Recipe {
    QString id;
    QString title;
    QString description;
};

std::vector<Recipe> allRecipes();

/// The recipe's definition. Without an image it is white. A glow image that lies beside the image is found and used.
std::string recipeText(const QString& id, const QString& name, const QString& image, const FileSystem& files);

}  // namespace lacquer
