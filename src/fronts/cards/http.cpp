#include "http.hpp"

#include <curl/curl.h>
#include <fmt/core.h>

#include <array>
#include <exception>
#include <memory>
#include <stdexcept>
#include <thread>

#include "maximin/internal/output.hpp"
#include "maximin/internal/terminal.hpp"
#include "maximin/version.hpp"

namespace maximin::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr long http_ok = 200;
constexpr long http_too_many_requests = 429;
constexpr long most_redirects = 5;
constexpr int most_attempts = 3;
/// How long Scryfall restricts a client after a 429.
constexpr std::chrono::seconds usual_pause{30};
constexpr std::chrono::seconds longest_pause{120};

[[noreturn]] void fail_to_fetch(const Download& download, std::string_view why) {
  throw std::runtime_error(fmt::format("cannot download {}: {}", download.address, why));
}

/// One request, with its redirects.
class Transfer {
 public:
  Transfer(const Download& download, const std::function<void(std::string_view)>& take)
      : download_(&download), take_(&take) {
    if (!curl_ || !headers_) fail_to_fetch(download, "libcurl does not start");
    set(CURLOPT_URL, download.address.c_str());
    const long protocols = download.https_only ? CURLPROTO_HTTPS : CURLPROTO_HTTP | CURLPROTO_HTTPS;
    set(CURLOPT_PROTOCOLS, protocols);
    set(CURLOPT_REDIR_PROTOCOLS, protocols);
    set(CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
    set(CURLOPT_USERAGENT, fmt::format("maximin/{}", version()).c_str());
    set(CURLOPT_HTTPHEADER, headers_.get());
    set(CURLOPT_ACCEPT_ENCODING, "gzip");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, most_redirects);
    set(CURLOPT_FAILONERROR, 1L);
    set(CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(download.timeout.count()));
    set(CURLOPT_ERRORBUFFER, error_text_.data());
    set(CURLOPT_WRITEFUNCTION, &on_body);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, &on_progress);
    set(CURLOPT_XFERINFODATA, this);
  }

  /// The reply's status. Nothing was handed on unless that is 200.
  long run() {
    const CURLcode result = curl_easy_perform(curl_.get());
    progress_.clear();
    if (failure_) std::rethrow_exception(failure_);
    if (result != CURLE_OK && result != CURLE_HTTP_RETURNED_ERROR) {
      fail_to_fetch(*download_, error_text_[0] != '\0' ? error_text_.data() : curl_easy_strerror(result));
    }
    return status();
  }

  /// How long the reply asks us to stay away.
  [[nodiscard]] std::chrono::seconds pause() const {
    curl_off_t seconds = 0;
    curl_easy_getinfo(curl_.get(), CURLINFO_RETRY_AFTER, &seconds);
    return seconds > 0 ? std::chrono::seconds(seconds) : usual_pause;
  }

 private:
  template <class Value>
  void set(CURLoption option, Value value) {
    const CURLcode result = curl_easy_setopt(curl_.get(), option, value);
    if (result != CURLE_OK) fail_to_fetch(*download_, curl_easy_strerror(result));
  }

  [[nodiscard]] long status() const {
    long code = 0;
    curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &code);
    return code;
  }

  /// Runs `step` inside a callback, where no exception may pass. False if it threw.
  template <class Step>
  bool succeeds(Step step) noexcept {
    try {
      step();
    } catch (...) {
      failure_ = std::current_exception();
    }
    return !failure_;
  }

  void receive(std::string_view bytes) {
    last_byte_ = Clock::now();
    received_ += bytes.size();
    if (received_ > download_->max_bytes) {
      fail_to_fetch(*download_, fmt::format("the reply is larger than {} MB", download_->max_bytes >> 20));
    }
    if (status() == http_ok) (*take_)(bytes);
  }

  void watch(curl_off_t done, curl_off_t total) {
    if (Clock::now() - last_byte_ > download_->timeout) {
      fail_to_fetch(*download_, fmt::format("timed out after {} s without data",
                                            std::chrono::duration<double>(download_->timeout).count()));
    }
    progress_.update(done, total);
  }

  static std::size_t on_body(char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
    auto& transfer = *static_cast<Transfer*>(self);
    return transfer.succeeds([&] { transfer.receive({bytes, count}); }) ? count : 0;
  }

  static int on_progress(void* self, curl_off_t total, curl_off_t done, curl_off_t /*to_send*/, curl_off_t /*sent*/) {
    auto& transfer = *static_cast<Transfer*>(self);
    return transfer.succeeds([&] { transfer.watch(done, total); }) ? 0 : 1;
  }

  const Download* download_;
  const std::function<void(std::string_view)>* take_;
  Progress progress_{"Downloading"};
  Clock::time_point last_byte_ = Clock::now();
  std::uint64_t received_ = 0;
  std::exception_ptr failure_;
  std::array<char, CURL_ERROR_SIZE> error_text_{};
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers_{
      curl_slist_append(nullptr, "Accept: application/json;q=0.9,*/*;q=0.8"), curl_slist_free_all};
  std::unique_ptr<CURL, void (*)(CURL*)> curl_{curl_easy_init(), curl_easy_cleanup};
};

}  // namespace

void fetch(const Download& download, const std::function<void(std::string_view)>& take) {
  for (int attempt = 1;; ++attempt) {
    Transfer transfer(download, take);
    const long status = transfer.run();
    if (status == http_ok) return;
    if (status != http_too_many_requests) fail_to_fetch(download, fmt::format("the server answers HTTP {}", status));
    const std::chrono::seconds pause = transfer.pause();
    if (attempt == most_attempts || pause > longest_pause) {
      fail_to_fetch(download, fmt::format("too many requests (HTTP 429); try again in {} s or later", pause.count()));
    }
    print_error(fmt::format("The server asks for a pause (HTTP 429); waiting {} s.\n", pause.count()));
    std::this_thread::sleep_for(pause);
  }
}

}  // namespace maximin::cli
