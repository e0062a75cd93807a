#pragma once

namespace lacquer {

/// Joins lambdas into one visitor for std::visit. Leave out the catch-all, so that a new kind stops the build.
template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace lacquer
