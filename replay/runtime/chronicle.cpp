#include "replay/runtime/chronicle.hpp"

#include <algorithm>
#include <map>

namespace linkcast {

/// Finds the post that another one had to wait for.
class Chronicle::Partners {
 public:
  Partners(const Program& program, const std::vector<Post>& posts)
      : program_(program), posts_(posts), instance_of_(posts.size()) {
    std::map<std::pair<int, Rank>, int> calls;
    for (const Post& post : posts) {
      if (post.operation.kind != Operation::Kind::collective) {
        messages_.push_back(&post);
        continue;
      }
      const int communicator = post.operation.communicator;
      auto& members = instances_[{communicator, calls[{communicator, rank_of(post)}]++}];
      members.push_back(&post);
      instance_of_[&post - posts.data()] = &members;
    }
    std::ranges::stable_sort(messages_, std::less(), &Post::time);
  }

  /// The last to start of `own` and those of its partners that `span` waited for.
  const Post& last_of(const Post& own, const Span& span, int span_number) const {
    const Post* last = &own;
    const auto consider = [&](const Post* other) {
      if (other->time > last->time && other->time <= span.end && other->after < span_number)
        last = other;
    };
    if (const auto* members = instance_of_[&own - posts_.data()]) {
      const Collective op = plain_form(own.operation.op);
      const bool flows_from_root = op == Collective::bcast || op == Collective::scatter;
      for (const Post* other : *members) {
        if (!flows_from_root || names(own, *other)) consider(other);
      }
      return *last;
    }
    // A message's partner was ready at the very time at which it was posted.
    for (auto at = std::ranges::lower_bound(messages_, own.partner_ready, std::less(), &Post::time);
         at != messages_.end() && (*at)->time == own.partner_ready; ++at) {
      const Post* other = *at;
      if (other->operation.kind != own.operation.kind && names(own, *other) && names(*other, own))
        consider(other);
    }
    return *last;
  }

 private:
  Rank rank_of(const Post& post) const { return program_.lanes[post.lane].rank; }
  bool names(const Post& post, const Post& other) const {
    const Operation& operation = post.operation;
    return operation.peer == any_source ||
           program_.communicators[operation.communicator][operation.peer] == rank_of(other);
  }

  const Program& program_;
  const std::vector<Post>& posts_;
  std::vector<const Post*> messages_;
  std::map<std::pair<int, int>, std::vector<const Post*>> instances_;
  std::vector<const std::vector<const Post*>*> instance_of_;
};

bool Chronicle::has_room() {
  constexpr std::size_t long_run = 50'000;
  if (history_ == History::short_path && spans_.size() + posts_.size() >= long_run) {
    history_ = History::none;
    spans_ = std::vector<Span>();
    causes_ = std::vector<Causes>();
    posts_ = std::vector<Post>();
  }
  return is_kept();
}

int Chronicle::add(const Span& span, int after, int held_by) {
  if (!has_room()) return nothing;
  spans_.push_back(span);
  causes_.push_back({after, held_by});
  return static_cast<int>(spans_.size()) - 1;
}

int Chronicle::add(const Post& post) {
  if (!has_room()) return nothing;
  posts_.push_back(post);
  return static_cast<int>(posts_.size()) - 1;
}

int Chronicle::later(int first, int second) const {
  if (!is_kept() || first == nothing || second == nothing) return std::max(first, second);
  return spans_[second].end > spans_[first].end ? second : first;
}

// A span that waited for a request is on the path only from when the last of that request's ranks
// started it, and the path goes on from that rank.
std::vector<PathPart> Chronicle::walk_back(Seconds end) {
  const Partners partners(program_, posts_);
  std::map<std::pair<std::uint16_t, Activity>, PathPart> parts;
  int number = nothing;
  for (int each = 0; each < std::ssize(spans_); ++each) {
    if (!spans_[each].in_background) number = later(each, number);
  }
  while (number != nothing) {
    Span& span = spans_[number];
    span.critical = true;
    std::uint16_t name = span.name;
    int after = causes_[number].after;
    if (const int held_by = causes_[number].held_by; held_by != nothing) {
      name = posts_[held_by].operation.name;
      after = partners.last_of(posts_[held_by], span, number).after;
    }
    const Seconds begin = after == nothing ? Seconds{} : std::min(spans_[after].end, end);
    PathPart& part = parts[{name, span.activity}];
    ++part.count;
    part.time += std::exchange(end, begin) - begin;
    number = after;
  }
  std::vector<PathPart> path;
  path.reserve(parts.size());
  for (const auto& [key, part] : parts)
    path.push_back({program_.call_names[key.first], key.second, part.count, part.time});
  std::ranges::stable_sort(path, std::greater(), &PathPart::time);
  return path;
}

void Chronicle::report(Result& result) && {
  if (is_kept()) result.path = walk_back(result.time);
  if (history_ == History::timeline) result.timeline = std::move(spans_);
}

}  // namespace linkcast
