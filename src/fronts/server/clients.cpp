#include "clients.hpp"

#include <utility>

namespace maximin::server {

void Clients::add(int socket) {
  const std::lock_guard lock(mutex_);
  clients_[socket] = {};
  // If the server works for all the others, the newcomer itself goes.
  if (clients_.size() > limits_.count) drop_one([](int, const Client&) { return true; });
}

void Clients::remove(int socket) {
  const std::lock_guard lock(mutex_);
  if (const auto client = clients_.extract(socket)) take_back(client.mapped());
}

void Clients::begin_waiting(int socket) {
  const std::lock_guard lock(mutex_);
  if (const auto found = clients_.find(socket); found != clients_.end()) found->second.waited_for_since = Clock::now();
}

void Clients::begin_working(int socket) {
  const std::lock_guard lock(mutex_);
  if (const auto found = clients_.find(socket); found != clients_.end()) found->second.waited_for_since.reset();
}

bool Clients::hold(int socket, Content content, std::size_t bytes) {
  if (bytes <= limits_.free_bytes) bytes = 0;
  const std::lock_guard lock(mutex_);
  const auto found = clients_.find(socket);
  if (found == clients_.end()) return bytes == 0;
  std::size_t& own = found->second.bytes[content];
  const auto is_late = [&](int other, const Client& client) {
    return other != socket && client.bytes[content] > 0 && client.waited_for_since <= Clock::now() - limits_.grace;
  };
  while (held_[content] - own + bytes > limits_.bytes[content]) {
    if (!drop_one(is_late)) return false;
  }
  held_[content] = held_[content] - own + bytes;
  own = bytes;
  return true;
}

void Clients::release(int socket) {
  const std::lock_guard lock(mutex_);
  if (const auto found = clients_.find(socket); found != clients_.end()) take_back(found->second);
}

void Clients::take_back(Client& client) {
  for (const Content content : {body, reply}) held_[content] -= std::exchange(client.bytes[content], 0);
}

bool Clients::drop_one(const std::function<bool(int, const Client&)>& eligible) {
  auto longest = clients_.end();
  for (auto entry = clients_.begin(); entry != clients_.end(); ++entry) {
    const auto& since = entry->second.waited_for_since;
    if (!since || !eligible(entry->first, entry->second)) continue;
    if (longest == clients_.end() || since < longest->second.waited_for_since) longest = entry;
  }
  if (longest == clients_.end()) return false;
  drop_(longest->first);
  take_back(longest->second);
  clients_.erase(longest);
  return true;
}

}  // namespace maximin::server
