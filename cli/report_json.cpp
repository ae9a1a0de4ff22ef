#include "cli/report.hpp"

#include <nlohmann/json.hpp>

namespace linkcast::cli {
namespace {

using Json = nlohmann::ordered_json;

struct ToJson {
  Json operator()(std::monostate) const { return nullptr; }
  Json operator()(const std::string& value) const { return value; }
  Json operator()(std::int64_t value) const { return value; }
  Json operator()(double value) const { return value; }
  Json operator()(const auto& quantity) const { return quantity.value; }
};

Json to_json(const Table& table) {
  Json all = table.shape == Table::Shape::map ? Json::object() : Json::array();
  for (const auto& row : table.rows) {
    if (table.shape == Table::Shape::map) {
      all[std::get<std::string>(row[0])] = std::visit(ToJson{}, row[1]);
      continue;
    }
    Json& entry =
        all.emplace_back(table.shape == Table::Shape::matrix ? Json::array() : Json::object());
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string& key = table.columns[column].key;
      if (!key.empty())
        (entry.is_array() ? entry.emplace_back() : entry[key]) = std::visit(ToJson{}, row[column]);
    }
  }
  return all;
}

}  // namespace

std::string to_json(const Report& report) {
  Json root = Json::object();
  for (const auto& [label, value] : report.fields) {
    if (!label.key.empty()) root[label.key] = std::visit(ToJson{}, value);
  }
  for (const Table& table : report.tables) {
    if (!table.label.key.empty()) root[table.label.key] = to_json(table);
  }
  return root.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace linkcast::cli
