#include "editors/world/speaker.h"

#include <SDL.h>

namespace sandtable::editors {

Speaker::Speaker(int rate) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // Otherwise SDL swallows Ctrl+C.
    // Opening a device where there is none would have the sound system print its complaints.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 || SDL_GetNumAudioDevices(0) == 0) {
        return;
    }
    SDL_AudioSpec format{};
    format.freq = rate;
    format.format = AUDIO_F32SYS;
    format.channels = 2;
    format.samples = 1024;
    m_device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    SDL_PauseAudioDevice(m_device, 0);
}

Speaker::~Speaker() {
    SDL_CloseAudioDevice(m_device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

std::size_t Speaker::queued() const {
    return SDL_GetQueuedAudioSize(m_device) / (2 * sizeof(float));
}

void Speaker::queue(std::span<const float> samples) const {
    SDL_QueueAudio(m_device, samples.data(), static_cast<Uint32>(samples.size_bytes()));
}

void Speaker::clear() const {
    SDL_ClearQueuedAudio(m_device);
}

} // namespace sandtable::editors
