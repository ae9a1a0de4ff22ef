#include "model/algorithms/trees.hpp"

#include "model/algorithms/loop.hpp"

namespace linkcast {
namespace {

Tree over(const Team& team) { return {nobody, {}, team.size, team[0]}; }

Loop pipeline_over(const Tree& tree, const Blocks& segments, bool upwards) {
  return Loop::pipeline(segments.count(), tree.members, 2 * tree.root + (upwards ? 1 : 0));
}

int lowest_bit(int n) { return n & -n; }

/// The size of a member's subtree in a binomial tree.
int subtree(int member, int size) {
  return member == 0 ? size : std::min(lowest_bit(member), size - member);
}

/// The distance to a member's farthest possible child in a binomial tree; the others halve it.
int first_hop(const Team& team) {
  return static_cast<int>(std::bit_floor(static_cast<unsigned>(subtree(team.me, team.size) - 1)));
}

}  // namespace

Tree flat_tree(const Team& team) { return chain_tree(team, team.size); }

Tree chain_tree(const Team& team, int chains) {
  const int others = team.size - 1;
  chains = std::clamp(chains, 1, std::max(others, 1));
  const int length = others / chains;
  const int longer = others % chains;
  const auto is_head = [&](int member) {
    const int in_longer = longer * (length + 1);
    const int index = member - 1;
    return index < in_longer ? index % (length + 1) == 0 : (index - in_longer) % length == 0;
  };
  Tree tree = over(team);
  if (team.me == 0) {
    for (int member = 1; member < team.size; ++member) {
      if (is_head(member)) tree.children.push_back(team[member]);
    }
    return tree;
  }
  tree.parent = team[is_head(team.me) ? 0 : team.me - 1];
  if (team.me < others && !is_head(team.me + 1)) tree.children.push_back(team[team.me + 1]);
  return tree;
}

Tree binary_tree(const Team& team) {
  // A level of `width` members starts at member width - 1, and its children follow in two rows.
  const auto width = static_cast<int>(std::bit_floor(static_cast<unsigned>(team.me + 1)));
  Tree tree = over(team);
  if (team.me > 0) tree.parent = team[width / 2 - 1 + (team.me + 1 - width) % (width / 2)];
  for (const int child : {team.me + width, team.me + 2 * width}) {
    if (child < team.size) tree.children.push_back(team[child]);
  }
  return tree;
}

Tree knomial_tree(const Team& team, int radix) {
  std::int64_t place = 1;  // Of the lowest non-zero digit.
  while (place < team.size && team.me % (place * radix) == 0) place *= radix;
  Tree tree = over(team);
  if (team.me > 0) tree.parent = team[static_cast<int>(team.me - team.me % (place * radix))];
  for (place /= radix; place > 0; place /= radix) {
    for (int digit = 1; digit < radix && team.me + digit * place < team.size; ++digit) {
      tree.children.push_back(team[static_cast<int>(team.me + digit * place)]);
    }
  }
  return tree;
}

Tree in_order_binary_tree(const Team& team) {
  Tree tree = over(team);
  int top = 0;
  int end = team.size;
  for (;;) {
    const int middle = top + 1 + (end - top) / 2;
    if (top == team.me) {
      if (top + 1 < end) tree.children.push_back(team[top + 1]);
      if (middle < end) tree.children.push_back(team[middle]);
      return tree;
    }
    tree.parent = team[top];
    end = team.me < middle ? middle : end;
    top = team.me < middle ? top + 1 : middle;
  }
}

// In the first tree the lowest set bit of a member is its height, so odd members are leaves. The
// second is its mirror image for an even size, and the first shifted by one for an odd size.
Tree double_binary_tree(const Team& team, int which) {
  const bool mirrored = which == 1 && team.size % 2 == 0;
  const int shift = which == 1 && !mirrored ? 1 : 0;
  const int me = mirrored ? team.size - 1 - team.me : (team.me - shift + team.size) % team.size;
  const auto rank = [&](int index) {
    return team[mirrored ? team.size - 1 - index : index + shift];
  };

  Tree tree = over(team);
  if (me == 0) {
    const auto top = static_cast<int>(std::bit_floor(static_cast<unsigned>(team.size - 1)));
    if (top > 0) tree.children.push_back(rank(top));
    return tree;
  }
  const int height = lowest_bit(me);
  const int above = (me ^ height) | (height << 1);
  tree.parent = rank(above < team.size ? above : me ^ height);
  if (height > 1) tree.children.push_back(rank(me - height / 2));
  int hop = height / 2;
  while (me + hop >= team.size) hop /= 2;
  if (hop > 0) tree.children.push_back(rank(me + hop));
  return tree;
}

Steps tree_bcast(Tree tree, Chunk chunk, Tuning tuning) {
  const Blocks segments = Blocks::segments(chunk, tuning.segment.value_or(0_B));
  Loop loop = pipeline_over(tree, segments, false);
  co_yield loop.mark();
  for (int next = 0; next <= loop.rounds; ++next) {
    if (tree.parent != nobody && next < loop.rounds) {
      co_yield receive(tree.parent, segments[next]).posted();
    }
    if (next > 0) {
      for (const Rank child : tree.children) {
        co_yield send(child, segments[next - 1]).posted(tuning.concurrent);
      }
    }
    if (next == loop.watched) co_yield loop.mark();
    co_yield wait_all();
  }
}

Steps tree_reduce(Tree tree, Chunk chunk, Tuning tuning) {
  const Blocks segments = Blocks::segments(chunk, tuning.segment.value_or(0_B));
  // The children with the least below them are ready first.
  std::reverse(tree.children.begin(), tree.children.end());
  Loop loop = pipeline_over(tree, segments, true);
  co_yield loop.mark();
  for (int segment = 0; segment < loop.rounds; ++segment) {
    if (segment == loop.watched) co_yield loop.mark();
    for (const Rank child : tree.children) {
      co_yield receive(child, segments[segment]).reducing().posted(tuning.concurrent);
    }
    co_yield wait_all();
    if (tree.parent != nobody) co_yield send(tree.parent, segments[segment]).posted();
  }
}

Steps binomial_scatter(Team team, Blocks blocks) {
  const int me = team.me;
  if (me > 0) co_yield receive(team[me - lowest_bit(me)], blocks.range(me, subtree(me, team.size)));
  for (int hop = first_hop(team); hop > 0; hop /= 2) {
    co_yield send(team[me + hop], blocks.range(me + hop, subtree(me + hop, team.size)));
  }
}

Steps binomial_gather(Team team, Blocks blocks) {
  const int me = team.me;
  for (int hop = 1; hop <= first_hop(team); hop *= 2) {
    co_yield receive(team[me + hop], blocks.range(me + hop, subtree(me + hop, team.size)));
  }
  if (me > 0) co_yield send(team[me - lowest_bit(me)], blocks.range(me, subtree(me, team.size)));
}

Steps linear_scatter(Team team, Blocks blocks, bool concurrent) {
  if (team.me > 0) co_yield receive(team[0], blocks[team.me]);
  for (int member = 1; team.me == 0 && member < team.size; ++member) {
    co_yield send(team[member], blocks[member]).posted(concurrent);
  }
}

}  // namespace linkcast
