#include "cli/html_report.hpp"

#include "platforms/text_file.hpp"

#include <algorithm>

namespace linkcast::cli {
namespace {

/// A longer table starts folded.
constexpr std::size_t most_open_rows = 40;

/// The policy lets the page load nothing, so it is the same offline.
constexpr std::string_view page = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<header><p>linkcast {command}</p><h1>{title}</h1></header>
<dl>{fields}</dl>
<div class="figures" id="charts"></div>
{tables}
<h2>Topology of {platform}</h2>
<div class="figures">{topology}</div>
<footer>Times are simulated by linkcast {version}, unless they are called measured or recorded.</footer>
<script type="application/json" id="data">{data}</script>
<script>{library}</script>
<script>{charts}
{view}</script>
</body>
</html>
)";

std::string_view asset(std::string_view name) {
  const auto all = builtin_html();
  const auto found = std::ranges::find(all, name, &Builtin::name);
  return found != all.end() ? found->text : "";
}

std::string fields_of(const Report& report) {
  std::string html;
  for (const auto& [label, value] : report.fields) {
    const std::string shown = for_people(value);
    if (!label.heading.empty() && !shown.empty())
      html += fmt::format("<dt>{}</dt><dd>{}</dd>\n", escaped(label.heading), escaped(shown));
  }
  return html;
}

std::string html_of(const Table& table) {
  std::vector<std::string> lines(table.rows.size() + 1);
  for (const ShownColumn& column : shown_columns(table)) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
      lines[line] +=
          fmt::format("<{0}{1}>{2}</{0}>", line == 0 ? "th" : "td",
                      column.is_text ? "" : " class=\"number\"", escaped(column.cells[line]));
    }
  }
  if (lines[0].empty()) return "";
  return fmt::format(
      "<details{}><summary><h2>{}</h2> <span>{}</span></summary>\n"
      "<div class=\"table\"><table><tr>{}</tr></table></div></details>\n",
      table.rows.size() <= most_open_rows ? " open" : "",
      table.label.heading.empty() ? "Results" : escaped(table.label.heading),
      counted(table.rows.size(), "row"), fmt::join(lines, "</tr>\n<tr>"));
}

/// In JSON a '<' can stand only inside a string, where it could end the script element.
std::string data_of(const Report& report) {
  std::string data;
  for (const char c : to_json(report)) c == '<' ? data += "\\u003c" : data += c;
  return data;
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text) {
    const bool is_markup = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    is_markup ? html += fmt::format("&#{};", static_cast<int>(c)) : html += c;
  }
  return html;
}

Option HtmlReport::option() {
  return {"--report", "FILE.html", "Also write a page with charts, which works offline", &path_};
}

void HtmlReport::check() const {
  if (!is_wanted()) return;
  if (asset("chart.min").empty())
    throw bad_input("--report needs Chart.js 3 or later: install libjs-chart.js, and build again");
  const std::string ending = std::filesystem::path(path_).extension();
  if (!same_name(ending, ".html") && !same_name(ending, ".htm"))
    throw bad_input("--report {}: give a name that ends in .html", path_);
  check_writable(path_);
}

void HtmlReport::write(std::string_view command, std::string_view title, const Report& report,
                       const Platform& platform, int nodes) const {
  if (!is_wanted()) return;
  std::string tables;
  for (const Table& table : report.tables) tables += html_of(table);
  using fmt::arg;
  write_text_file(
      path_, fmt::format(fmt::runtime(page), arg("command", command), arg("title", escaped(title)),
                         arg("style", asset("page")), arg("fields", fields_of(report)),
                         arg("tables", tables), arg("platform", escaped(platform.name)),
                         arg("topology", topology_figures(platform, nodes)),
                         arg("version", LINKCAST_VERSION), arg("data", data_of(report)),
                         arg("library", asset("chart.min")), arg("charts", asset("charts")),
                         arg("view", asset(command))));
}

}  // namespace linkcast::cli
