//===- Protocol.h - Wire protocol of the C API ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The library starts `ocl2spv --serve` with a packet socket. For each
// compilation it passes the worker one end of a new stream socket, and sends
// three messages on it:
//
//   the protocol version, the working directory and the options
//   the name and the contents of each input
//   the name and the contents of each header
//
// The response is one message: the log and, on success, the output and the
// reflection. The client cancels a compilation by shutting its socket down.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_API_PROTOCOL_H
#define OCLLOWER_API_PROTOCOL_H

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <poll.h>
#include <string>
#include <string_view>
#include <sys/socket.h>
#include <unistd.h>
#include <vector>

namespace ocllower::protocol {

constexpr std::string_view Version = "2";
/// The worker's descriptor of the packet socket.
constexpr int ControlSocket = 3;

using Message = std::vector<std::string>;

enum ResponsePart : uint8_t { Log, Output, Reflection, ResponsePartCount };

/// Whether one of \p Events is pending on \p Socket, or its peer has closed it.
inline bool hasEvent(int Socket, short Events) {
  pollfd PollFD{Socket, Events, 0};
  return poll(&PollFD, 1, 0) > 0;
}

/// Calls \p Transfer, a send or a receive, until \p Size bytes are transferred.
/// Returns false on an error or end of file.
template <typename Byte, typename TransferFn>
bool transferAll(Byte *Data, size_t Size, TransferFn Transfer) {
  while (Size != 0) {
    ssize_t ByteCount = Transfer(Data, Size);
    if (ByteCount < 0 && errno == EINTR)
      continue;
    if (ByteCount <= 0)
      return false;
    Data += ByteCount;
    Size -= ByteCount;
  }
  return true;
}

inline bool sendBytes(int Socket, const void *Data, size_t Size) {
  return transferAll(static_cast<const char *>(Data), Size,
                     [&](const char *Buffer, size_t Length) {
                       return ::send(Socket, Buffer, Length, MSG_NOSIGNAL);
                     });
}

/// A message is encoded as the part count, the size of each part, and the
/// parts.
inline bool sendMessage(int Socket,
                        const std::vector<std::string_view> &Parts) {
  std::vector<uint64_t> Sizes = {Parts.size()};
  for (std::string_view Part : Parts)
    Sizes.push_back(Part.size());
  bool Succeeded =
      sendBytes(Socket, Sizes.data(), Sizes.size() * sizeof(uint64_t));
  for (std::string_view Part : Parts)
    Succeeded = Succeeded && sendBytes(Socket, Part.data(), Part.size());
  return Succeeded;
}

/// Sends a response that has only a log. This is async-signal-safe.
inline bool sendFailure(int Socket, std::string_view LogText) {
  const uint64_t Sizes[] = {1, LogText.size()};
  return sendBytes(Socket, Sizes, sizeof(Sizes)) &&
         sendBytes(Socket, LogText.data(), LogText.size());
}

inline bool receiveMessage(int Socket, Message &Parts) {
  auto Read = [&](void *Data, size_t Size) {
    return transferAll(static_cast<char *>(Data), Size,
                       [&](char *Buffer, size_t Length) {
                         return recv(Socket, Buffer, Length, 0);
                       });
  };
  uint64_t PartCount = 0;
  if (!Read(&PartCount, sizeof(PartCount)))
    return false;
  std::vector<uint64_t> Sizes(PartCount);
  if (!Read(Sizes.data(), PartCount * sizeof(uint64_t)))
    return false;
  for (uint64_t Size : Sizes)
    if (!Read(Parts.emplace_back(Size, '\0').data(), Size))
      return false;
  return true;
}

/// A one-byte packet with a control buffer for one file descriptor.
struct ChannelPacket {
  char Byte = 0;
  iovec Data{&Byte, 1};
  alignas(cmsghdr) char Control[CMSG_SPACE(sizeof(int))] = {};
  msghdr Header{};

  ChannelPacket() {
    Header.msg_iov = &Data;
    Header.msg_iovlen = 1;
    Header.msg_control = Control;
    Header.msg_controllen = sizeof(Control);
  }
};

inline bool sendChannel(int Socket, int Channel) {
  ChannelPacket Packet;
  cmsghdr *ControlMessage = CMSG_FIRSTHDR(&Packet.Header);
  ControlMessage->cmsg_len = CMSG_LEN(sizeof(Channel));
  ControlMessage->cmsg_level = SOL_SOCKET;
  ControlMessage->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(ControlMessage), &Channel, sizeof(Channel));
  return TEMP_FAILURE_RETRY(sendmsg(Socket, &Packet.Header, MSG_NOSIGNAL)) == 1;
}

/// Returns the received file descriptor, or -1 once the peer has closed
/// \p Socket.
inline int receiveChannel(int Socket) {
  ChannelPacket Packet;
  int Channel = -1;
  if (TEMP_FAILURE_RETRY(recvmsg(Socket, &Packet.Header, 0)) == 1)
    if (cmsghdr *ControlMessage = CMSG_FIRSTHDR(&Packet.Header))
      std::memcpy(&Channel, CMSG_DATA(ControlMessage), sizeof(Channel));
  return Channel;
}

} // namespace ocllower::protocol

#endif // OCLLOWER_API_PROTOCOL_H
