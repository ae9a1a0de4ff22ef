// Reads the events of an archive.

#include "replay/recorder/extensions.hpp"
#include "replay/traces/otf2_archive.hpp"
#include "replay/traces/otf2_library.hpp"

#include <exception>
#include <fstream>

namespace linkcast {
namespace {

using Kind = Otf2Event::Kind;
using otf2::check;
using otf2::owned;
using recorder::Attribute;

std::optional<Collective> collective_of(OTF2_CollectiveOp op) {
  using enum Collective;
  // In the order of OTF2's numbers. MPI_Alltoallw is replayed as alltoallv.
  constexpr Collective known[] = {barrier,
                                  bcast,
                                  gather,
                                  gatherv,
                                  scatter,
                                  scatterv,
                                  allgather,
                                  allgatherv,
                                  alltoall,
                                  alltoallv,
                                  alltoallv,
                                  allreduce,
                                  reduce,
                                  reduce_scatter,
                                  scan,
                                  exscan,
                                  reduce_scatter_block};
  static_assert(std::size(known) == OTF2_COLLECTIVE_OP_REDUCE_SCATTER_BLOCK + 1);
  return op < std::size(known) ? std::optional(known[op]) : std::nullopt;
}

/// An exception must not pass through the library, so it waits here.
struct Listener {
  const Otf2Archive& archive;
  const std::function<void(const Otf2Event&)>& visit;
  std::exception_ptr error{};
};

void fill(Otf2Event&) {}
void fill(Otf2Event& event, OTF2_RegionRef region) { event.region = region; }
void fill(Otf2Event& event, std::uint64_t request) { event.request = request; }
void fill(Otf2Event& event, std::uint32_t peer, OTF2_CommRef communicator, std::uint32_t tag,
          std::uint64_t length, std::uint64_t request = 0) {
  event.peer = peer;
  event.communicator = communicator;
  event.tag = tag;
  event.sent = Bytes(length);
  event.request = request;
}
void fill(Otf2Event& event, OTF2_CollectiveOp op, OTF2_CommRef communicator, std::uint32_t root,
          std::uint64_t sent, std::uint64_t received, std::uint64_t request = 0) {
  fill(event, root, communicator, std::uint32_t{0}, sent, request);
  event.op = collective_of(op);
  event.received = Bytes(received);
}

void add_attribute(Otf2Event& event, Attribute attribute, std::uint64_t number,
                   std::string_view text) {
  Otf2Event::Buffer& buffer = attribute < Attribute::result_memory ? event.buffer : event.result;
  switch (attribute) {
    case Attribute::memory:
    case Attribute::result_memory:
      buffer.is_managed = text == "managed";
      buffer.on_device = buffer.is_managed || text == "device";
      return;
    case Attribute::gpu:
    case Attribute::result_gpu:
      buffer.gpu = static_cast<int>(number);
      return;
    case Attribute::gpu_address:
    case Attribute::result_gpu_address:
      buffer.gpu_address = text;
      return;
    case Attribute::send_mode:
      if (text == "synchronous") event.mode = Operation::Mode::synchronous;
      if (text == "buffered") event.mode = Operation::Mode::buffered;
      return;
    case Attribute::strided:
      event.strided = true;
      return;
    case Attribute::bytes:
      event.bytes = Bytes(number);
      return;
    case Attribute::peer:
      event.peer = number;
      return;
    case Attribute::communicator:
      event.communicator = number;
      return;
    case Attribute::request:
      event.request = number;
      return;
    case Attribute::unmodelled:
      event.unmodelled = true;
      return;
    case Attribute::idle_calls:
      event.idle = true;
      return;
  }
}

void add_attributes(Otf2Event& event, const OTF2_AttributeList* list, const Otf2Archive& archive) {
  for (std::uint32_t index = OTF2_AttributeList_GetNumberOfElements(list); index-- > 0;) {
    OTF2_AttributeRef id = 0;
    OTF2_Type type = OTF2_TYPE_NONE;
    OTF2_AttributeValue value{};
    OTF2_AttributeList_GetAttributeByIndex(list, index, &id, &type, &value);
    const auto attribute = archive.attributes.find(id);
    if (attribute == archive.attributes.end()) continue;
    const auto text =
        type == OTF2_TYPE_STRING ? archive.strings.find(value.stringRef) : archive.strings.end();
    add_attribute(event, static_cast<Attribute>(attribute->second),
                  type == OTF2_TYPE_COMM ? value.commRef : value.uint64,
                  text != archive.strings.end() ? std::string_view(text->second) : "");
  }
}

OTF2_CallbackCode hand_over(Listener& listener, Otf2Event& event, OTF2_AttributeList* attributes) {
  try {
    if (listener.archive.is_recording) add_attributes(event, attributes, listener.archive);
    listener.visit(event);
    return OTF2_CALLBACK_SUCCESS;
  } catch (...) {
    listener.error = std::current_exception();
    return OTF2_CALLBACK_INTERRUPT;
  }
}

template <Kind kind, class... Fields>
OTF2_CallbackCode relay(OTF2_LocationRef, OTF2_TimeStamp ticks, std::uint64_t number, void* data,
                        OTF2_AttributeList* attributes, Fields... fields) {
  Otf2Event event{kind, ticks, number};
  fill(event, fields...);
  return hand_over(*static_cast<Listener*>(data), event, attributes);
}

OTF2_CallbackCode relay_parameter(OTF2_LocationRef, OTF2_TimeStamp ticks, std::uint64_t number,
                                  void* data, OTF2_AttributeList* attributes, OTF2_ParameterRef id,
                                  std::uint64_t value) {
  constexpr Kind kinds[] = {Kind::block_to, Kind::block_from, Kind::neighbour_to,
                            Kind::neighbour_from, Kind::neighbour_end};
  static_assert(std::size(kinds) == recorder::parameter_names.size());
  auto& listener = *static_cast<Listener*>(data);
  const auto parameter = listener.archive.parameters.find(id);
  if (parameter == listener.archive.parameters.end()) return OTF2_CALLBACK_SUCCESS;
  Otf2Event event{kinds[parameter->second], ticks, number};
  (event.kind == Kind::neighbour_end ? event.request : event.sent.value) = value;
  return hand_over(listener, event, attributes);
}

void listen_to_events(OTF2_EvtReaderCallbacks* on) {
  OTF2_EvtReaderCallbacks_SetEnterCallback(on, relay<Kind::enter>);
  OTF2_EvtReaderCallbacks_SetLeaveCallback(on, relay<Kind::leave>);
  OTF2_EvtReaderCallbacks_SetMpiSendCallback(on, relay<Kind::send>);
  OTF2_EvtReaderCallbacks_SetMpiIsendCallback(on, relay<Kind::isend>);
  OTF2_EvtReaderCallbacks_SetMpiIsendCompleteCallback(on, relay<Kind::isend_complete>);
  OTF2_EvtReaderCallbacks_SetMpiRecvCallback(on, relay<Kind::receive>);
  OTF2_EvtReaderCallbacks_SetMpiIrecvRequestCallback(on, relay<Kind::irecv_request>);
  OTF2_EvtReaderCallbacks_SetMpiIrecvCallback(on, relay<Kind::irecv_complete>);
  OTF2_EvtReaderCallbacks_SetMpiRequestCancelledCallback(on, relay<Kind::cancelled>);
  OTF2_EvtReaderCallbacks_SetMpiCollectiveBeginCallback(on, relay<Kind::collective_begin>);
  OTF2_EvtReaderCallbacks_SetMpiCollectiveEndCallback(on, relay<Kind::collective_end>);
  OTF2_EvtReaderCallbacks_SetNonBlockingCollectiveRequestCallback(on,
                                                                  relay<Kind::icollective_request>);
  OTF2_EvtReaderCallbacks_SetNonBlockingCollectiveCompleteCallback(
      on, relay<Kind::icollective_complete>);
  OTF2_EvtReaderCallbacks_SetParameterUnsignedIntCallback(on, relay_parameter);
}

/// libotf2 ends a file with these two bytes, but does not look for them.
bool has_end_mark(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  file.seekg(-2, std::ios::end);
  return file.get() == 2 && file.get() == 1;
}

}  // namespace

void Otf2Archive::read_events(const Thread& thread,
                              const std::function<void(const Otf2Event&)>& visit) {
  const std::string what = fmt::format("the events of rank {} ({}.evt)", thread.rank, thread.id);
  const std::filesystem::path file = events_ / fmt::format("{}.evt", thread.id);
  if (is_recording && !has_end_mark(file))
    throw bad_input("{} are missing, cut short or damaged", what);
  std::uint64_t count = 0;
  // A location's own definitions map its numbers and its clock to the archive's.
  if (auto* local =
          has_local_definitions_ ? OTF2_Reader_GetDefReader(reader_.get(), thread.id) : nullptr) {
    check(OTF2_Reader_ReadAllLocalDefinitions(reader_.get(), local, &count), what);
    OTF2_Reader_CloseDefReader(reader_.get(), local);
  }
  OTF2_EvtReader* reader = OTF2_Reader_GetEvtReader(reader_.get(), thread.id);
  if (reader == nullptr) throw bad_input("{} are missing or damaged", what);
  const auto callbacks = owned(OTF2_EvtReaderCallbacks_New(), OTF2_EvtReaderCallbacks_Delete);
  listen_to_events(callbacks.get());
  Listener listener{*this, visit};
  check(OTF2_Reader_RegisterEvtCallbacks(reader_.get(), reader, callbacks.get(), &listener), what);
  // Past the end of a file that is cut short, the library reads its earlier bytes again, for ever.
  const bool counts_are_exact = is_recording || creator.starts_with("Score-P");
  std::error_code unknown;
  const std::uint64_t most = counts_are_exact ? thread.events : file_size(file, unknown) / 2;
  const OTF2_ErrorCode outcome =
      OTF2_Reader_ReadLocalEvents(reader_.get(), reader, most + 1, &count);
  OTF2_Reader_CloseEvtReader(reader_.get(), reader);
  if (count > most || (outcome != OTF2_SUCCESS && !listener.error))
    throw bad_input("{} are cut short or damaged", what);
  if (listener.error) std::rethrow_exception(listener.error);
  if (count < thread.events)
    throw bad_input("{} are cut short: {} of {} are there", what, count, thread.events);
}

}  // namespace linkcast
