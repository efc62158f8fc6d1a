#ifndef HIPIFY_ANALYSIS_TYPEFACTS_H
#define HIPIFY_ANALYSIS_TYPEFACTS_H

namespace hipify {

/// What the analysis found in one file. Empty if none was needed.
struct TypeFacts {};

} // namespace hipify

#endif
