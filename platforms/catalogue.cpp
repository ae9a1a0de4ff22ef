#include "platforms/catalogue.hpp"

#include "model/condition.hpp"
#include "model/words.hpp"
#include "platforms/builtin.hpp"
#include "platforms/field.hpp"

#include <algorithm>

namespace linkcast {
namespace {

Field page(std::string_view name) {
  const Builtin& found = *std::ranges::find(builtin_catalogue(), name, &Builtin::name);
  return Field::parse(name, std::string(found.text));
}

template <class Model, class ReadRest>
std::vector<Model> read_products(std::string_view name, ReadRest read_rest) {
  std::vector<Model> models;
  const Field products = page(name);
  for (const Field& entry : products.entries()) {
    Model& model = models.emplace_back();
    model.name = entry.key();
    model.source = entry["source"].text();
    model.link = entry["link"].as(parse_link_rate);
    for (const Field& id : entry["ids"].items()) model.ids.push_back(id.text());
    read_rest(entry, model);
  }
  return models;
}

bool answers_to(const Product& product, std::string_view name) {
  return same_name(product.name, name) || std::ranges::count(product.ids, name) > 0;
}

/// Upper-case letters and digits, with one space around each run of them.
std::string spaced(std::string_view name) {
  std::string words = " ";
  for (const unsigned char c : name) {
    if (std::isalnum(c) != 0) {
      words += static_cast<char>(std::toupper(c));
    } else if (words.back() != ' ') {
      words += ' ';
    }
  }
  if (const std::size_t suffix = words.find(" TI"); suffix != std::string::npos)
    words.erase(suffix, 1);
  return words + ' ';
}

template <class Model>
const Model& or_nearest(const Model* found, std::string_view what, std::string_view name,
                        std::span<const Model> models) {
  if (found != nullptr) return *found;
  std::vector<std::string_view> names;
  for (const Model& model : models) names.emplace_back(model.name);
  throw unknown_name(what, name, names);
}

}  // namespace

std::span<const NicModel> nic_models() {
  static const auto models = read_products<NicModel>("nics", [](const Field& entry, NicModel& nic) {
    nic.rate = entry["rate"].as(parse_link_rate);
  });
  return models;
}

std::span<const GpuModel> gpu_models() {
  static const auto models = read_products<GpuModel>("gpus", [](const Field& entry, GpuModel& gpu) {
    entry.read("compute_capability", gpu.compute_capability, 0, 1000);
    gpu.memory = entry["memory"].as(parse_rate);
    entry.read("nvlink", gpu.nvlink, parse_link_rate);
    entry.read("nvlinks", gpu.nvlinks, 0, 1000);
    entry.read("domain", gpu.nvlink_domain, 1, 1000);
    entry.read("bridge", gpu.needs_bridge, parse_truth);
    entry.read("gdr", gpu.gdr, parse_truth);
    entry.read("peer_access", gpu.peer_access, distances);
    gpu.usual_nic = &entry["nic"].as(nic_named);
  });
  return models;
}

const GpuModel* find_gpu(std::string_view name) {
  const std::string given = spaced(name);
  const auto is_given = [&](std::string_view word) {
    return given.find(spaced(word)) != std::string::npos;
  };
  const GpuModel* best = nullptr;
  for (const GpuModel& model : gpu_models()) {
    if (answers_to(model, name)) return &model;
    // The longest name that has all its words in the given one. "GTX" and "RTX" may be left out.
    auto words = split(model.name, "-");
    if (words[0].ends_with("TX")) words.erase(words.begin());
    if (std::ranges::all_of(words, is_given) &&
        (best == nullptr || model.name.size() >= best->name.size())) {
      best = &model;
    }
  }
  return best;
}

const NicModel* find_nic(std::string_view name) {
  for (const NicModel& model : nic_models()) {
    if (answers_to(model, name)) return &model;
  }
  return nullptr;
}

const GpuModel& gpu_named(std::string_view name) {
  return or_nearest(find_gpu(name), "GPU", name, gpu_models());
}

const NicModel& nic_named(std::string_view name) {
  return or_nearest(find_nic(name), "NIC", name, nic_models());
}

Rate parse_link_rate(std::string_view text) {
  static const Field links = page("links");
  const bool is_name = !text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0;
  if (!is_name || same_name(text, "unlimited")) return parse_rate(text);
  if (const Field* link = links.find(text)) return link->as(parse_rate);
  std::vector<std::string_view> names;
  for (const Field& link : links.entries()) names.emplace_back(link.key());
  throw unknown_name("rate or link", text, names);
}

}  // namespace linkcast
