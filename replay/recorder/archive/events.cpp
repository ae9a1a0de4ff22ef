#include "replay/recorder/archive/events.hpp"

namespace linkcast::recorder {

using Kind = Record::Kind;

static_assert(static_cast<int>(Op::alltoallw) == OTF2_COLLECTIVE_OP_ALLTOALLW &&
              static_cast<int>(Op::reduce_scatter_block) ==
                  OTF2_COLLECTIVE_OP_REDUCE_SCATTER_BLOCK &&
              static_cast<std::uint32_t>(no_root) == OTF2_UNDEFINED_UINT32);

EventWriter::EventWriter(OTF2_EvtWriter* writer, Definitions& definitions, Summary& summary,
                         std::map<int, OTF2_StringRef>& gpus, std::uint64_t origin)
    : writer_(writer),
      definitions_(definitions),
      summary_(summary),
      gpus_(gpus),
      origin_(origin),
      attributes_(OTF2_AttributeList_New(), OTF2_AttributeList_Delete) {}

void EventWriter::copy(LogReader& log) {
  for (auto record = log.read<Record>(); record.kind != Kind::end; record = log.read<Record>()) {
    if (record.kind > Kind::neighbour_end) log.fail("its log is damaged");
    if (record.kind == Kind::gpu) {
      auto address = log.read<PciAddress>();
      address.back() = '\0';
      gpus_[static_cast<int>(record.count)] = definitions_.string(address.data());
      continue;
    }
    if (record.kind == Kind::communicator) {
      const auto id = log.read<std::uint64_t>();
      definitions_.set_members(id, log.read_ranks(record.count));
      continue;
    }
    time_ = std::max(time_, record.time - origin_);
    if (record.kind == Kind::enter) {
      entered_ = time_;
      check(OTF2_EvtWriter_Enter(writer_, nullptr, time_, definitions_.region(record.call)));
    } else if (record.kind <= Kind::leave_unmodelled) {
      check(leave(record));
    } else {
      check(communicate(record.kind, log.read<Details>()));
    }
  }
  summary_.duration = std::max(summary_.duration, time_);
}

OTF2_ErrorCode EventWriter::leave(const Record& record) {
  const OTF2_RegionRef region = definitions_.region(record.call);
  summary_.calls += record.count;
  if (record.kind == Kind::leave_idle) add(Attribute::idle_calls, record.count);
  if (record.kind == Kind::leave_unmodelled) {
    add(Attribute::unmodelled, 1);
    ++summary_.unmodelled[record.call];
  }
  return OTF2_EvtWriter_Leave(writer_, attributes_.get(), time_, region);
}

void EventWriter::add(Attribute attribute, std::uint64_t value) {
  const OTF2_Type type = type_of(attribute);
  OTF2_AttributeValue held{};
  if (type == OTF2_TYPE_UINT64) held.uint64 = value;
  if (type == OTF2_TYPE_STRING) held.stringRef = value;
  if (type == OTF2_TYPE_COMM) held.commRef = value;
  check(OTF2_AttributeList_AddAttribute(attributes_.get(),
                                        static_cast<OTF2_AttributeRef>(attribute), type, held));
}

void EventWriter::add_buffers(const Details& details) {
  const auto add_place = [&](const Place& place, Attribute memory, Attribute gpu,
                             Attribute address) {
    if (place.memory == Memory::none) return;
    add(memory, definitions_.string(memory_names.at(static_cast<std::size_t>(place.memory))));
    if (place.memory != Memory::host) ++summary_.gpu_buffers;
    if (place.gpu < 0) return;
    add(gpu, place.gpu);
    if (const auto found = gpus_.find(place.gpu); found != gpus_.end()) add(address, found->second);
  };
  add_place(details.buffer, Attribute::memory, Attribute::gpu, Attribute::gpu_address);
  add_place(details.result, Attribute::result_memory, Attribute::result_gpu,
            Attribute::result_gpu_address);
  if (details.buffer.strided || details.result.strided) add(Attribute::strided, 1);
  if (details.mode != SendMode::standard) {
    add(Attribute::send_mode,
        definitions_.string(send_mode_names.at(static_cast<std::size_t>(details.mode))));
  }
}

OTF2_ErrorCode EventWriter::block(Parameter parameter, const Details& details) {
  add_buffers(details);
  add(Attribute::peer, details.peer);
  add(Attribute::communicator, definitions_.communicator(details.communicator));
  if (details.request != 0) add(Attribute::request, details.request);
  return OTF2_EvtWriter_ParameterUnsignedInt(
      writer_, attributes_.get(), time_, static_cast<OTF2_ParameterRef>(parameter), details.bytes);
}

OTF2_ErrorCode EventWriter::communicate(Kind kind, const Details& details) {
  const OTF2_CommRef communicator = definitions_.communicator(details.communicator);
  const auto plain = [&](auto write, auto... fields) {
    return write(writer_, attributes_.get(), time_, fields...);
  };
  const auto message = [&](auto write, auto... request) {
    add_buffers(details);
    return plain(write, details.peer, communicator, details.tag, details.bytes, request...);
  };
  const auto collective = [&](auto write, auto... request) {
    add_buffers(details);
    add(Attribute::bytes, details.bytes);
    return plain(write, static_cast<OTF2_CollectiveOp>(details.op), communicator, details.peer,
                 details.sent, details.received, request...);
  };
  switch (kind) {
    case Kind::send:
      return message(OTF2_EvtWriter_MpiSend);
    case Kind::receive:
      return message(OTF2_EvtWriter_MpiRecv);
    case Kind::send_start:
      return message(OTF2_EvtWriter_MpiIsend, details.request);
    case Kind::send_end:
      return plain(OTF2_EvtWriter_MpiIsendComplete, details.request);
    case Kind::receive_start:
      return plain(OTF2_EvtWriter_MpiIrecvRequest, details.request);
    case Kind::receive_end:
      return message(OTF2_EvtWriter_MpiIrecv, details.request);
    case Kind::cancelled:
      return plain(OTF2_EvtWriter_MpiRequestCancelled, details.request);
    case Kind::collective:
      check(OTF2_EvtWriter_MpiCollectiveBegin(writer_, nullptr, entered_));
      return collective(OTF2_EvtWriter_MpiCollectiveEnd);
    case Kind::collective_start:
      return plain(OTF2_EvtWriter_NonBlockingCollectiveRequest, details.request);
    case Kind::collective_end:
      return collective(OTF2_EvtWriter_NonBlockingCollectiveComplete, details.request);
    case Kind::block_to:
      return block(Parameter::block_to, details);
    case Kind::block_from:
      return block(Parameter::block_from, details);
    case Kind::neighbour_to:
      return block(Parameter::neighbour_to, details);
    case Kind::neighbour_from:
      return block(Parameter::neighbour_from, details);
    default:
      return plain(OTF2_EvtWriter_ParameterUnsignedInt,
                   static_cast<OTF2_ParameterRef>(Parameter::neighbour_end), details.request);
  }
}

}  // namespace linkcast::recorder
