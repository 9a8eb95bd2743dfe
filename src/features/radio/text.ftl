label-radio = Radio
label-go-to = To the { $room }
radio-title = ### Radio
radio-heard = 📣 **{ $callSign }:** { $words }
radio-sent = 📣 { $callSign }: { $words }
door-called = called on the radio

# A call is its button, and then what is said.
call-here = It is here
    .says = It is here, in the **{ $room }**.
call-come = Come to me
    .says = Come to the **{ $room }**. Please.
call-cover = Take cover
    .says = Take cover. Now.
call-name = Name it
    .says = We have enough. Name it.
call-more = One more test
    .says = Not yet. One more test.
call-yes = Yes
    .says = Yes.
call-no = No
    .says = No.
