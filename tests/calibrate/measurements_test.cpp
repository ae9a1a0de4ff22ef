#include "calibrate/read_measurements.hpp"
#include "calibrate/spreadsheet.hpp"
#include "model/words.hpp"
#include "platforms/text_file.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace linkcast {
namespace {

RunFacts two_nodes() {
  return {.nodes = 2, .ranks_per_node = 4, .stack = "mpich", .buffers = Buffers::DD};
}

/// The rows as lines of the table, up to the time.
std::string rows_of(std::string_view text, const RunFacts& facts = two_nodes()) {
  std::string rows;
  for (const Measurement& row : parse_measurements("in", text, facts).rows) {
    for (const auto& [name, value] : cells_of(row)) {
      if (name == "time_us") break;
      rows += value + ',';
    }
    rows += fmt::format("{:.6g}\n", in_microseconds(row.time));
  }
  return rows;
}

void expect_error(std::string_view text, std::string_view part,
                  const RunFacts& facts = two_nodes()) {
  try {
    ADD_FAILURE() << "expected '" << part << "', but read " << rows_of(text, facts);
  } catch (const Error& error) {
    EXPECT_NE(std::string_view(error.what()).find(part), std::string_view::npos) << error.what();
  }
}

TEST(MeasurementTable, KeepsEverythingThroughReadingAndWriting) {
  const std::string text =
      "# linkcast-measurements: 1\n# gpu: H100, 80 GB\n"
      "stack,op,nodes,ranks_per_node,gpus,buffers,algorithm,settings,variant,timing,bytes,time_us,"
      "source,samples\n"
      "mpich@4.2,allreduce,2,2,0 4,DH,ring,\"A=1,2 B=x\",\"a "
      "\"\"b\"\"\",max,5000000000,1.25,log,7\n";
  const MeasurementTable table = parse_measurements("in", text);
  EXPECT_EQ(to_csv(table), text);
  EXPECT_EQ(table.machine, (NamedTexts{{"gpu", "H100, 80 GB"}}));
  EXPECT_EQ(table.rows[0].place(), "in:4");
  EXPECT_EQ(table.rows[0].settings.at("A"), "1,2");
}

TEST(MeasurementTable, ReadsWhatSpreadsheetsSave) {
  for (const std::string_view text : {
           "op,bytes,time_us\nbcast,1048576,1234.5",
           "```\nop,bytes,time_us\nbcast\u00a0,1\u202f048\u202f576,1234.5\n```\n",
           "Results;;\r\n\r\nTime (us);Bytes;Op\r\n;;\r\n1.234,5;1.048.576;Bcast\r\n",
           "\"op\",\"bytes\",\"time_us\",\n\"bcast\",\"1,048,576\",\"1,234.50\",\n",
           "op\tbytes\ttime_us\tremark\r bcast \t1M\t1.2345E+03\t\"two\rlines\"\r",
       }) {
    EXPECT_EQ(rows_of(text), "mpich,bcast,2,4,,DD,,,,,1048576,1234.5\n") << text;
  }
}

TEST(MeasurementTable, NamesTheLineAndTheCause) {
  const std::string header = "op,bytes,time_us\n";
  expect_error("# linkcast-measurements: 2\nanything", "in:1: this table has format version 2");
  expect_error(header, "in:1: the table has no rows");
  expect_error("op,nodes,bytes\nbw,1,8\n", "in:1: there is no 'time_us' column");
  expect_error(header + "bw,8,1\nbw,16", "in:3: this row has no 'time_us'");
  expect_error(header + "bw,8,1,5\n", "in:2: this row has 4 cells");
  expect_error(header + "bw,8,\"1,500\"\n", "decimals or thousands");
  expect_error(header + "bw,8,-1\n", "in:2: time_us: '-1' is not a time above 0");
  expect_error(header + "bw,8.5,1\n", "in:2: bytes:");
  expect_error(header + "bw,8,\"1\n", "in:2: a quote is never closed");
  expect_error(header + "bw,8,1\n", "give --stack", {});
}

const std::string osu_allgather =
    "# OSU MPI-CUDA Allgather Latency Test v7.4\n# Size  Avg Latency(us)  Iterations\n";
const std::string osu_latency = "# OSU MPI-CUDA Latency Test v7.4\n# Size  Avg Latency(us)\n";

TEST(Logs, OsuSizesAndRatesBecomeTheTablesConvention) {
  EXPECT_EQ(rows_of(osu_allgather + "16  2.50  100\n"),
            "mpich,allgather,2,4,,DD,,,,mean,128,2.5\n");
  EXPECT_EQ(rows_of("# OSU MPI-CUDA Multiple Bandwidth / Message Rate Test v5.7\n"
                    "# Send Buffer on HOST (H) and Receive Buffer on DEVICE (D)\n"
                    "# [ pairs: 3 ] [ window size: 64 ]\n# Size  MB/s  Messages/s\n"
                    "1000  500.00  500000.00\n"),
            "mpich,bw,2,3,,HD,,,,,1000,2\n");
  EXPECT_EQ(rows_of("# OSU MPI Barrier Latency Test v5.9\n# Avg Latency(us)\n   4.25\n"),
            "mpich,barrier,2,4,,DD,,,,mean,0,4.25\n");
}

TEST(Logs, OtherOutputMayBreakARow) {
  EXPECT_EQ(rows_of(osu_allgather + "3 more processes have sent help message x\n"
                                    "16 [n1:77] WARNING: no locked memory left\n 2.50 100\n"
                                    "[0] 32  3.50  100[n2:78] WARNING\n0 errors\n"),
            rows_of(osu_allgather + "16  2.50  100\n32  3.50  100\n"));
}

TEST(Logs, AskForWhatTheyDoNotSay) {
  expect_error(osu_allgather + "16  2.50  100\n", "give --nodes, --ranks-per-node, --stack", {});
  expect_error(osu_latency + "16  2.50\n", "give --buffers", {.nodes = 1, .stack = "mpich"});
  expect_error(osu_latency + "16  2.50\n", "--nodes is 3",
               {.nodes = 3, .stack = "mpich", .buffers = Buffers::HH});
}

const std::string nccl_start =
    "# nThread 1 nGpus 1 minBytes 1024 maxBytes 2048 step: 2(factor)\n"
    "#  Rank 0 Group 0 Pid 5 on a device 0 [0x07] X\n#  Rank 1 Group 0 Pid 6 on a device 4 [0x47] "
    "X\n";
const std::string nccl_header =
    nccl_start + "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n";

TEST(Logs, NcclColumnsAreFoundByName) {
  const std::string expected = "nccl,allreduce,1,2,0 4,DD,,,,loop,2048,12.5\n";
  for (const std::string& text : {
           nccl_header + "2048 512 float sum -1 12.5 0.16 0.16 0 11.0 0.19 0.19 0\n",
           nccl_header + "2048 512 float sum -1 12.5 0.16 0.16 N/A 11.0 0.19 0.19 N/A\n",
           nccl_header + "2048 512 float sum -1a:5:5 [0] NCCL INFO Launch mode 2\n"
                         "4f:6:6 [1] NCCL INFO Ready\n 12.5 0.16 0.16 0a:5:5 [0] NCCL WARN x\n"
                         " 11.0 0.19 0.19 0\n",
           nccl_start + "# size count type redop time algbw busbw error time algbw busbw error\n"
                        "2048 512 float sum 12.5 0.16 0.16 2e-07 11.0 0.19 0.19 2e-07\n",
       }) {
    EXPECT_EQ(rows_of(text, {.op = "all_reduce"}), expected) << text;
  }
}

TEST(Logs, NcclOperationFollowsFromItsColumnsOrIsAskedFor) {
  const auto op_of = [](const std::string& row) {
    return parse_measurements("in", nccl_header + row).rows.at(0).op;
  };
  EXPECT_EQ(op_of("2048 512 float sum -1 9.0 1 1 0 9.0 1 1 N/A\n"), "sendrecv");
  EXPECT_EQ(op_of("2048 512 float sum 0 9.0 1 1 0 9.0 1 1 0\n"), "reduce");
  EXPECT_EQ(op_of("2048 256 float sum -1 9.0 2 1 0 9.0 2 1 0\n"), "reduce_scatter");
  EXPECT_EQ(op_of("2048 512 half none -1 9.0 2 1 0 9.0 2 1 N/A\n"), "alltoall");
  expect_error(nccl_header + "2048 256 float none -1 9.0 2 1 N/A 9.0 2 1 N/A\n",
               "--op allgather or --op alltoall");
}

const std::string imb_alltoall =
    "# Benchmarking Alltoall\n# #processes = 2\n# ( 6 additional processes waiting in "
    "MPI_Barrier)\n"
    "#bytes #repetitions t_min[usec] t_max[usec] t_avg[usec]\n64 1000 1.00 3.00 2.00\n";
const std::string perftest_read =
    " RDMA_Read BW Test\n #bytes #iterations BW peak[MB/sec] BW average[MB/sec] MsgRate[Mpps]\n"
    " 1048576 1000 2000.00 1000.00 0.001000\n";
const std::string p2p_matrix =
    "Unidirectional P2P=Enabled Bandwidth (P2P Writes) Matrix (GB/s)\n D\\D 0 1\n 0 800.00 20.00\n";

TEST(Logs, OneFileMayHoldSeveralTools) {
  EXPECT_EQ(rows_of(imb_alltoall + perftest_read + osu_latency + "8 1.50\n"),
            "mpich,alltoall,1,2,,DD,,,,mean,128,2\n"
            "verbs,rdma_bw,2,1,,DD,,verb=read,,,1048576,1000\n"
            "mpich,latency,2,1,,DD,,,,,8,1.5\n");
}

TEST(Logs, MatricesGiveARowForEachPair) {
  EXPECT_EQ(rows_of("P2P Connectivity Matrix\n D\\D 0 1\n 0 1 1\n 1 0 1\n" + p2p_matrix +
                    " 1 10.00 400.00\n"),
            "cuda,d2d,1,1,0,DD,,,,loop,160000000,400\n"
            "cuda,ipc_copy,1,2,0 1,DD,,,,loop,160000000,8000\n"
            "cuda,staged_copy,1,2,1 0,DD,,,,loop,160000000,16000\n"
            "cuda,d2d,1,1,1,DD,,,,loop,160000000,800\n");
  EXPECT_EQ(rows_of("Running device_to_host_memcpy_ce.\n"
                    "memcpy CE CPU(row) <- GPU(column) bandwidth (GB/s)\n 0 1\n 0 N/A 25.00\n",
                    {.size = 1'000'000_B}),
            "cuda,d2h,1,1,1,DH,,,,loop,1000000,40\n");
}

TEST(Logs, EmptyForeignAndTruncatedFilesAreRefused) {
  expect_error(" \n", "in: the file is empty");
  expect_error("Segmentation fault\n", "neither a measurement table nor");
  expect_error("# OSU MPI Latency Test v7.4\n", "in:1: this test has no table");
  expect_error(osu_latency, "in:2: this table has no rows");
  expect_error(osu_latency + "8 1.50\n16", "in:4: this row is cut short");
  expect_error(osu_latency + "8 11.50\n16 1", "in:4: the log is cut short inside '1'");
  expect_error(osu_latency + "8 1.5", "in:3: the log is cut short inside '1.5'");
  expect_error(osu_latency + "8 1,50\n", "in:3: this row is cut short or garbled");
  expect_error(nccl_start, "cut short");
  expect_error(nccl_header + "2048 512 float sum -1 12.5 0.1", "in:5: this row is cut short");
  expect_error(nccl_header + "1024 256 float sum -1 9.0 1 1 0 9.0 1 1 0\n",
               "stops at 1 KiB of 2 KiB");
  expect_error("# Intel(R) MPI Benchmarks 2021\n" + imb_alltoall, "never reaches MPI_Finalize");
  expect_error(p2p_matrix, "in:1: this matrix is cut short after 1 row");
  expect_error("writing test, size=4096 offset=0\nwrite BW: 96", "in:1: this test has no result");
}

class RealLogs : public testing::Test {
 protected:
  void SetUp() override {
    if (shared.empty()) GTEST_SKIP() << "the shared data are absent";
  }

  const std::filesystem::path shared = LINKCAST_SHARED_DIR;
};

/// A row's size and figure as its tool printed them.
std::pair<std::uint64_t, double> as_printed(const Measurement& row, std::string_view unit) {
  const bool blocks = row.op == "alltoall" && row.stack == "mpich";
  const std::map<std::string_view, double> units{
      {"MB/s", row.stack == "gdrcopy" ? 0x1p20 : 1e6}, {"GB/s", 1e9}, {"Gb/s", 1e9 / 8}};
  return {row.bytes.value / (blocks ? row.ranks() : 1),
          unit == "us" ? in_microseconds(row.time) : (row.bytes / row.time).value / units.at(unit)};
}

TEST_F(RealLogs, BenchmarkOutputReadsAsExpected) {
  const auto folder = shared / "inputs/benchmark-output";
  const auto expected = parse_csv("expected", read_text_file(folder / "expected.csv"), ',', 2);
  ASSERT_FALSE(expected.empty());
  for (const auto& [line, cells] : expected) {
    SCOPED_TRACE(cells[0]);
    auto rows = read_measurements(folder / cells[0], two_nodes()).rows;
    std::size_t count = parse_integer(cells[1], 1, 1000);
    const bool matrix = cells[2].empty();
    if (matrix) {
      std::erase_if(rows,
                    [](const auto& row) { return row.op != "ipc_copy" || row.bytes < 1_MiB; });
      count *= count - 1;
    }
    ASSERT_EQ(rows.size(), count);
    for (const auto& [row, cell] : {std::pair{rows.front(), 2}, std::pair{rows.back(), 4}}) {
      const auto [size, figure] = as_printed(row, cells[6]);
      EXPECT_EQ(matrix ? "" : std::to_string(size), cells[cell]);
      EXPECT_NEAR(figure / parse_number(cells[cell + 1]), 1, 1e-9);
    }
  }
}

TEST_F(RealLogs, RawLogsGiveTheirPublishedRows) {
  int checked = 0;
  for (const auto& machine : std::filesystem::directory_iterator(shared / "measurements")) {
    if (!machine.is_directory()) continue;
    std::map<std::string, std::vector<Measurement>> by_source;
    for (const auto& row : read_measurements(machine.path() / "points.csv").rows) {
      if (!row.source.empty()) by_source[row.source].push_back(row);
    }
    for (const auto& [source, published] : by_source) {
      const std::string text = read_text_file(machine.path() / source);
      if (text.find("# OSU") == std::string::npos && text.find("busbw") == std::string::npos)
        continue;
      const Measurement& first = published.front();
      const RunFacts facts{first.nodes, first.ranks_per_node, first.stack, first.buffers,
                           {},          first.settings};
      const auto rows = parse_measurements(source, text, facts).rows;
      for (Measurement wanted : published) {
        wanted.variant.clear();
        const bool found = std::any_of(rows.begin(), rows.end(), [&](const Measurement& row) {
          return row.series() == wanted.series() && row.bytes == wanted.bytes &&
                 std::abs(row.time / wanted.time - 1) < 1e-6;
        });
        ASSERT_TRUE(found) << wanted.place();
        ++checked;
      }
    }
  }
  fmt::print("{} published rows\n", checked);
  EXPECT_GT(checked, 0);
}

TEST_F(RealLogs, QuotedMailGivesItsThreeTables) {
  const auto rows = read_measurements(shared / "cases/osu-latency-quoted-mail.txt",
                                      {.nodes = 1, .stack = "mvapich2"})
                        .rows;
  ASSERT_EQ(rows.size(), 3 * 23);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    EXPECT_EQ(rows[i].buffers, (std::array{Buffers::DD, Buffers::HH, Buffers::HD}[i / 23]));
    EXPECT_EQ(rows[i].bytes.value, 1U << i % 23);
    EXPECT_EQ(rows[i].ranks_per_node, 2);
  }
  EXPECT_DOUBLE_EQ(in_microseconds(rows.front().time), 63.42);
  EXPECT_DOUBLE_EQ(in_microseconds(rows.back().time), 669.29);
}

}  // namespace
}  // namespace linkcast
