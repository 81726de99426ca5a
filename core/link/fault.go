package link

import "gridlab/core/text"

// Fault is why a link cannot be read. errors.Is tells which; text.Of gives the message.
type Fault uint8

// The faults.
const (
	ErrNotLink Fault = iota + 1
	ErrCut
	ErrAltered
	ErrTooLarge
	ErrNewer
)

var faults = [...]text.Msg{
	ErrNotLink: text.New(
		"This is not a Gridlab link. Check that you have the whole address, with the part after #.",
		"Gridlab 링크가 아니에요. # 뒷부분까지 주소 전체가 맞는지 확인해 주세요."),
	ErrCut: text.New(
		"This link was cut short: part of it is missing. Copy it again to its very end, or ask for it as a file.",
		"링크가 중간에 잘렸어요. 끝까지 다시 복사하거나, 파일로 보내 달라고 해 보세요."),
	ErrAltered: text.New(
		"This link was altered on the way, so it cannot be trusted. Ask for it again.",
		"링크 내용이 중간에 바뀌어서 열 수 없어요. 다시 보내 달라고 해 보세요."),
	ErrTooLarge: text.New(
		"This link is too large: it holds more than Gridlab can open.",
		"링크에 담긴 내용이 너무 커서 Gridlab에서 열 수 없어요."),
	ErrNewer: text.New(
		"This link was made by a newer version of Gridlab. Update Gridlab, or reload the page while online, and open it again.",
		"더 최신 버전의 Gridlab에서 만든 링크예요. Gridlab을 업데이트하거나, 인터넷에 연결한 채 새로 고친 다음 다시 열어 주세요."),
}

// Message says what is wrong and what to do about it.
func (f Fault) Message() text.Msg { return faults[f] }

func (f Fault) Error() string { return faults[f].Error() }

// unusable is for a link that arrived whole but whose content is refused.
func unusable(cause error) error {
	return text.New("This link cannot be opened. {0}", "이 링크는 열 수 없어요. {0}").With(text.Of(cause))
}
