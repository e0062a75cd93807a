#include "core/assets/images/ImageDecoders.h"

#include <array>
#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>
// It needs the other first.
#include <jerror.h>

namespace lacquer {
namespace {

/// libjpeg reports an error by a call that must not return, so each step runs under `attempt`.
class JpegDecoder {
public:
    JpegDecoder() {
        m_info.err = jpeg_std_error(&m_errors);
        m_info.client_data = this;
        m_errors.output_message = [](j_common_ptr) {};
        m_errors.error_exit = [](j_common_ptr info) {
            auto* self = static_cast<JpegDecoder*>(info->client_data);
            info->err->format_message(info, self->m_cause.data());
            std::longjmp(self->m_escape, 1);
        };
        m_progress.progress_monitor = [](j_common_ptr info) {
            // Each scan is a pass over the whole image, and takes only a few bytes of a file. Encoders write ten.
            constexpr int mostScans = 100;
            auto* self = static_cast<JpegDecoder*>(info->client_data);
            if (self->m_info.input_scan_number > mostScans) {
                std::snprintf(self->m_cause.data(), self->m_cause.size(), "More than %d scans", mostScans);
                std::longjmp(self->m_escape, 1);
            }
        };
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&m_info); }

    Bitmap decode(const BinaryReader& file, const PixelGate& gate) {
        attempt([&] {
            jpeg_create_decompress(&m_info);
            m_info.progress = &m_progress;
            jpeg_mem_src(&m_info, file.data(), static_cast<unsigned long>(file.size()));
            jpeg_read_header(&m_info, TRUE);
        });
        checkImageSize(m_info.image_width, m_info.image_height, gate);

        Bitmap image{static_cast<int>(m_info.image_width), static_cast<int>(m_info.image_height)};
        std::vector<JSAMPROW> rows;
        rows.reserve(m_info.image_height);
        for (int y = 0; y < image.height; ++y)
            rows.push_back(image.pixel(0, y));
        attempt([&] {
            m_info.out_color_space = JCS_EXT_RGBA;
            jpeg_start_decompress(&m_info);
            while (m_info.output_scanline < m_info.output_height)
                jpeg_read_scanlines(&m_info, &rows[m_info.output_scanline],
                                    m_info.output_height - m_info.output_scanline);
            jpeg_finish_decompress(&m_info);
        });
        return image;
    }

private:
    /// The step must own nothing that needs a destructor.
    template <typename Step>
    void attempt(const Step& step) {
        if (setjmp(m_escape) != 0) {
            if (m_errors.msg_code == JERR_OUT_OF_MEMORY)
                throw std::bad_alloc{};
            refuse(LACQUER_TR_NOOP("The %1 decoder says: %2."), "JPEG", m_cause.data());
        }
        step();
    }

    jpeg_decompress_struct m_info{};
    jpeg_error_mgr m_errors{};
    jpeg_progress_mgr m_progress{};
    std::jmp_buf m_escape{};
    std::array<char, JMSG_LENGTH_MAX> m_cause{};
};

}  // namespace

Bitmap decodeJpeg(const BinaryReader& file, const PixelGate& gate) {
    return JpegDecoder{}.decode(file, gate);
}

}  // namespace lacquer
