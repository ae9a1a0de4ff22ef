#pragma once

#include "replay/recorder/archive/definitions.hpp"

#include <memory>

namespace linkcast::recorder {

/// What a recording holds, over all ranks.
struct Summary {
  int ranks = 0;
  std::uint64_t duration = 0;  ///< In nanoseconds.
  std::uint64_t calls = 0;
  std::uint64_t gpu_buffers = 0;
  std::map<CallId, std::uint64_t> unmodelled{};
};

/// Turns the log of one thread into the events of a location.
class EventWriter {
 public:
  /// `gpus` has the PCI address of each of the process's GPUs, which its threads share. `origin` is
  /// the time on the log's clock that is 0 in the archive.
  EventWriter(OTF2_EvtWriter* writer, Definitions& definitions, Summary& summary,
              std::map<int, OTF2_StringRef>& gpus, std::uint64_t origin);

  void copy(LogReader& log);

 private:
  OTF2_ErrorCode leave(const Record& record);
  OTF2_ErrorCode communicate(Record::Kind kind, const Details& details);
  OTF2_ErrorCode block(Parameter parameter, const Details& details);
  void add(Attribute attribute, std::uint64_t value);
  void add_buffers(const Details& details);

  OTF2_EvtWriter* writer_;
  Definitions& definitions_;
  Summary& summary_;
  std::map<int, OTF2_StringRef>& gpus_;
  std::uint64_t origin_;
  std::unique_ptr<OTF2_AttributeList, OTF2_ErrorCode (*)(OTF2_AttributeList*)> attributes_;
  OTF2_TimeStamp time_ = 0;
  OTF2_TimeStamp entered_ = 0;
};

}  // namespace linkcast::recorder
