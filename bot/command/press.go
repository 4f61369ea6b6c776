package command

import "slovoboy/bot/chat"

// press plays a tap on a button, and answers it unless the person is flooding.
func (r *request) press(data string) error {
	if !r.admitPress() {
		return nil
	}
	r.repeatKey = "press"
	action, valid := chat.ParseButtonData(data)
	var err error
	switch handle := handlerOf(action); {
	case !valid || handle == nil:
		r.toast = r.view().Plain("press.unknown")
	case action.Owner != 0 && action.Owner != r.User:
		r.toast = r.view().Plain("press.foreign")
	case r.isSecondTap(): // It gets no toast, which would cover that of the first tap.
	default:
		err = r.refused(handle(r, action))
	}
	if !r.jobAnswers {
		r.answerPress()
	}
	return err
}

func (r *request) answerPress() { r.Answer(chat.Answer{Query: r.Query, User: r.User, Text: r.toast}) }

// show turns the owner's screen to another. A button with no owner is on a
// message that all share, so it opens a new screen for the presser.
func (r *request) show(action chat.ButtonData) error {
	owner, err := r.ownerOf(r.asker())
	if err != nil {
		return err
	}
	post, err := r.screen(owner, action.Verb, action.Object)
	if err != nil {
		return err
	}
	if action.Owner == 0 {
		r.whisper(post)
	} else {
		r.redraw(post)
	}
	return nil
}
