#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

namespace maximin::server {

/// Bounds what clients can make the server keep for them: connections, and bodies and replies on their way. When either
/// runs out, the client that has kept the server waiting longest is dropped. Clients are known by their sockets.
/// Any thread may call it. Each call is O(log clients), or O(clients) for each one dropped.
class Clients {
 public:
  using Clock = std::chrono::steady_clock;

  /// Each has its own room, so that bodies in the queue cannot crowd out the reply that they wait behind.
  enum Content : std::uint8_t { body, reply };

  struct Limits {
    std::size_t count = 256;
    /// By content, for all clients together. One that holds no more than `free_bytes` is not counted, and never
    /// refused.
    std::array<std::size_t, 2> bytes{std::size_t{24} << 20, std::size_t{48} << 20};
    std::size_t free_bytes = std::size_t{64} << 10;
    /// So long a client may take to send or read before it can be dropped for its memory.
    std::chrono::milliseconds grace{1000};
  };

  /// `drop(socket)` must end that connection soon, and not call back.
  Clients(Limits limits, std::function<void(int)> drop) : limits_(limits), drop_(std::move(drop)) {}

  void add(int socket);
  void remove(int socket);

  /// From now on the server waits for the client, to send a request or to read a reply.
  void begin_waiting(int socket);
  /// From now on the client waits for the server, and is not dropped.
  void begin_working(int socket);

  /// Sets how many bytes are kept for the client. False, and no change, if no room can be made.
  [[nodiscard]] bool hold(int socket, Content content, std::size_t bytes);
  /// Nothing is kept for the client any more.
  void release(int socket);

 private:
  struct Client {
    std::array<std::size_t, 2> bytes{};
    std::optional<Clock::time_point> waited_for_since = Clock::now();
  };

  void take_back(Client& client);
  /// Drops the client that is waited for longest, of those that `eligible` takes. False if there is none.
  bool drop_one(const std::function<bool(int, const Client&)>& eligible);

  Limits limits_;
  std::function<void(int)> drop_;
  std::mutex mutex_;
  /// Without those that were dropped.
  std::map<int, Client> clients_;
  std::array<std::size_t, 2> held_{};
};

}  // namespace maximin::server
