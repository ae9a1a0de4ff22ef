#pragma once

#include "replay/simulate.hpp"

namespace linkcast {

/// What every lane did and what it waited for, from which the path and the timeline follow.
class Chronicle {
 public:
  static constexpr int nothing = -1;

  /// The start of a send, a receive or a collective.
  struct Post {
    Operation operation;
    Seconds time;
    int lane = 0;
    int after = nothing;  ///< The span that let the lane get here.
    Seconds partner_ready{};
  };

  explicit Chronicle(const Experiment& experiment)
      : program_(*experiment.program), history_(experiment.history) {}

  bool is_kept() const { return history_ != History::none; }

  // These return the entry's number, or `nothing` if the run has grown too long to be kept.

  /// `after` is the span that let this one start. `held_by` is the post that it had to wait for.
  int add(const Span& span, int after, int held_by = nothing);
  int add(const Post& post);

  Post& post(int number) { return posts_[number]; }
  /// Of two spans, the one that ends later.
  int later(int first, int second) const;

  void report(Result& result) &&;

 private:
  struct Causes {
    int after;
    int held_by;
  };
  class Partners;

  bool has_room();
  std::vector<PathPart> walk_back(Seconds end);

  const Program& program_;
  History history_;
  std::vector<Span> spans_;
  std::vector<Causes> causes_;
  std::vector<Post> posts_;
};

}  // namespace linkcast
