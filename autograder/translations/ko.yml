# English text: its Korean, which is model-written.
'{file} was not handed in.': '{file} 파일이 제출되지 않았습니다.'
'{file} is not a readable notebook: {error}': '{file} 파일은 읽을 수 있는 노트북이 아닙니다: {error}'
'Python cannot read {file}, line {line}: {error}.': 'Python이 {file}의 {line}번째 줄을 읽지 못합니다: {error}.'
'{file} holds more than {limit} characters of code.': '{file}의 코드가 {limit}자를 넘습니다.'
'Python cannot read {file}: its encoding is not UTF-8. Save it as UTF-8.': Python이 {file} 파일을 읽지 못합니다. 인코딩이 UTF-8이 아닙니다. UTF-8로 저장하세요.
'The first difference is at {index}: {got}, expected {want}.': 처음으로 다른 위치는 {index}입니다. 결과는 {got}, 기대한 값은 {want}입니다.
'It should have raised {errors}, but returned:': '{errors} 예외를 일으켜야 하는데 다음 값을 반환했습니다:'
Got shape {got}, expected shape {want}.: 결과의 shape은 {got}, 기대한 shape은 {want}입니다.
The result holds NaN or infinity. Look for an overflow, a division by zero or log(0).: 결과에 NaN이나 무한대가 있습니다. 오버플로, 0으로 나누기, log(0)이 없는지 살펴보세요.
It is the transpose of the right answer.: 정답을 전치한 것과 같습니다.
an array of shape {shape}: shape {shape}인 배열
Got {got}, expected {wanted}.: 결과는 {got}, 기대한 것은 {wanted}입니다.
Got: 결과
Expected: 기대한 값
the object that the docstring describes: 독스트링이 설명하는 객체
That is {rows} {number}, counting from 1.: 1부터 세어 {number}번째 {rows}입니다.
The call changed its arguments.: 호출이 인자를 바꾸었습니다.
Got None, expected {wanted}.: 결과는 None, 기대한 것은 {wanted}입니다.
a number: 숫자 하나
an array of numbers: 숫자 배열
a dict with the keys {keys}: 키가 {keys}인 딕셔너리
Every value is {factor} times what it should be.: 모든 값이 정답의 {factor}배입니다.
Every value is off by {offset}.: 모든 값이 {offset}만큼 어긋나 있습니다.
It should have raised {errors}.: '{errors} 예외를 일으켜야 합니다.'
'Next: edit {path}. Stuck? Run: course hint {name}': '다음: {path} 파일을 고치세요. 막히면: course hint {name}'
The picture is in {path}: '그림을 저장했습니다: {path}'
'{passed} of {total} checks pass': 검사 {total}개 중 {passed}개 통과
'Every exercise passes. Hand in with: course pack': '모든 연습 문제를 통과했습니다. 제출 파일 만들기: course pack'
'Read the lesson: {path}': '강의를 읽으세요: {path}'
'{path} is the stub again.': '{path} 파일을 처음 상태로 되돌렸습니다.'
Hand in {path}: '제출할 파일: {path}'
'See what your code computes: course show {unit}': '내 코드가 계산하는 것 보기: course show {unit}'
Watching for saves. Ctrl-C stops.: 저장할 때마다 검사합니다. Ctrl-C로 멈춥니다.
', due {date}': ', 마감 {date}'
Ask again for the next hint.: 다시 실행하면 다음 힌트를 보여 줍니다.
Those are all the hints.: 힌트는 이것이 전부입니다.
Your work is kept in {path}: '작성하던 코드를 보관했습니다: {path}'
'Still unfinished:': '아직 끝나지 않은 문제:'
'{item}: not marked yet.': '{item}: 아직 채점되지 않았습니다.'
'{item}: part of your hand-in could not be opened. Ask your instructor.': '{item}: 제출물의 일부를 열 수 없었습니다. 담당 교수자에게 문의하세요.'
'{item}: excused. {reason}': '{item}: 면제되었습니다. {reason}'
'`raise NotImplementedError` is still in your function, and Python reaches it. Delete that line.': 함수에 `raise NotImplementedError`가 남아 있고 실행이 그 줄에 도달합니다. 그 줄을 지우세요.
'Your function prints its result but does not return it. `print` only shows a value: `return` hands it to the caller.': 함수가 결과를 출력만 하고 반환하지 않습니다. `print`는 값을 보여 줄 뿐이고, 호출한 쪽에 값을 넘기는 것은 `return`입니다.
Your function returns None. Check that every path through it ends with `return`.: 함수가 None을 반환합니다. 모든 실행 경로가 `return`으로 끝나는지 확인하세요.
Your function gives the documented example's values for other inputs too. Compute the result from the arguments.: 함수가 다른 입력에도 예제의 값을 그대로 내놓습니다. 인자로부터 결과를 계산하세요.
? 'Your function changes an argument that the caller still needs. `-=`, `x[i] =` and methods such as `pop` work in place: make a new value.'
: 함수가 호출한 쪽에서 아직 써야 하는 인자를 바꿉니다. `-=`, `x[i] =`, `pop` 같은 메서드는 제자리에서 동작하므로 새 값을 만드세요.
Your answer uses a library that this exercise rules out. Its docstring says what you may use.: 이 문제에서 쓸 수 없는 라이브러리를 사용했습니다. 쓸 수 있는 것은 독스트링에 적혀 있습니다.
Python could not read the code.: Python이 코드를 읽지 못했습니다.
The code ran out of time.: 코드가 제한 시간을 넘겼습니다.
The code printed without end.: 코드가 끝없이 출력했습니다.
The code ran out of memory.: 코드가 메모리 한도를 넘겼습니다.
The code started too many threads.: 코드가 스레드를 너무 많이 만들었습니다.
The code wrote too much to disk.: 코드가 디스크에 너무 많이 썼습니다.
The code made Python exit or crash.: 코드 때문에 Python이 종료되거나 멈췄습니다.
Called {call}: '호출: {call}'
'In {file}, line {line}:': '{file}의 {line}번째 줄:'
It raised {error}.: '{error} 예외가 발생했습니다.'
The result is not right.: 결과가 올바르지 않습니다.
'Your code printed:': '코드가 출력한 내용:'
It returned None.: None을 반환했습니다.
The result does not have the form that the docstring asks for.: 결과가 독스트링이 요구하는 형태가 아닙니다.
The result has the wrong shape.: 결과의 shape이 틀렸습니다.
The result has wrong values.: 결과의 값이 틀렸습니다.
It did not raise the error that the docstring asks for.: 독스트링이 요구하는 예외를 일으키지 않았습니다.
'Not started yet: replace the TODO in {functions}.': 아직 시작하지 않았습니다. {functions}의 TODO를 채우세요.
Marked with a working {names} in place of yours, so that one mistake costs once.: 한 실수로 두 번 감점되지 않도록 {names} 자리에 올바른 구현을 넣어 채점했습니다.
'Fix {name} first: this exercise builds on it, and it does not pass yet.': '{name}부터 고치세요. 이 문제가 그 위에 만들어지는데 아직 통과하지 못했습니다.'
No answer to {exercise} was found.: '{exercise}의 답을 찾지 못했습니다.'
The check "{label}" failed.: '"{label}" 검사를 통과하지 못했습니다.'
This exercise could not be marked. The fault is the grader's, not yours.: 이 문제를 채점하지 못했습니다. 여러분이 아니라 채점기의 문제입니다.
'This exercise needs {name}. Add it with: python -m pip install {name}': '이 문제에는 {name} 패키지가 필요합니다. 설치: python -m pip install {name}'
'It raised {error}: {text}': '{error} 예외가 발생했습니다: {text}'
? Your code did not finish within {seconds} seconds, and was stopped. Look for a loop that never ends, or a method that is far too slow for large inputs.
: 코드가 {seconds}초 안에 끝나지 않아 중단했습니다. 끝나지 않는 반복문이나 큰 입력에 너무 느린 방법이 없는지 살펴보세요.
Your code made Python exit or crash.: 작성한 코드 때문에 Python이 종료되거나 멈췄습니다.
Your code asked for more than {limit} MB of memory, and was stopped.: 코드가 {limit} MB가 넘는 메모리를 요청해 중단했습니다.
Your code started too many threads, and was stopped.: 코드가 스레드를 너무 많이 만들어 중단했습니다.
Your code wrote too many or too large files, and was stopped.: 코드가 파일을 너무 많이 또는 너무 크게 써서 중단했습니다.
Your code printed far too much, and was stopped. Is there a print in a loop that never ends?: 코드가 너무 많이 출력해 중단했습니다. 끝나지 않는 반복문 안에 print가 있지 않나요?
Run the cell that answers {name} first.: '{name}의 답을 쓴 셀을 먼저 실행하세요.'
Ready. Run each answer cell, then the check below it.: 준비되었습니다. 답 셀을 실행한 다음 그 아래의 검사를 실행하세요.
'Stuck? Run this in a new cell: {code}': '막히면 새 셀에서 실행하세요: {code}'
If it is in another notebook, copy it into a new cell here.: 다른 노트북에 있다면 여기 새 셀로 복사하세요.
The plot could not be drawn. Do all the checks above pass?: 그림을 그리지 못했습니다. 위의 검사를 모두 통과했나요?
'The plot needs {name}. Finish it first: course check {name}': '그림을 그리려면 {name} 문제를 먼저 끝내야 합니다: course check {name}'
'The plot could not be drawn: {error}. Run: course check {unit}': '그림을 그리지 못했습니다: {error}. 다음을 실행하세요: course check {unit}'
You have the new release, and your answers are as they were.: 새 배포판을 받았습니다. 작성한 답은 그대로입니다.
Run this in your course folder, and name the new release's folder or zip.: 강좌 폴더에서 새 배포판의 폴더나 zip 파일을 지정해 실행하세요.
That release lacks exercises that you have, so nothing was changed.: 그 배포판에는 지금 가진 문제 중 일부가 없어 아무것도 바꾸지 않았습니다.
Your edited {name} is kept in {path}: '수정한 {name} 파일을 보관했습니다: {path}'
'{file} (printed at the end of this notebook)': '{file} (이 노트북의 끝에 실려 있습니다)'
Write your answer here.: 여기에 답을 쓰세요.
Automatic marks: 자동 채점 점수
Your code: 제출한 코드
Read a lesson, fill in the TODOs beside it, and let `course check` tell you what is wrong. You need Python 3.11 or later.: 강의를 읽고 그 옆의 TODO를 채우면 `course check`가 무엇이 틀렸는지 알려 줍니다. Python 3.11 이상이 필요합니다.
Lesson: 강의
Notebook: 노트북
? To work in Jupyter or Colab, open a notebook and skip the rest of this page. The notebook sets itself up, and it is what you hand in.
: Jupyter나 Colab에서 하려면 노트북을 열고 이 페이지의 나머지는 건너뛰세요. 노트북은 스스로 준비를 마치며, 제출하는 것도 그 노트북입니다.
Set up: 설치
In a new terminal, activate the environment again.: 새 터미널에서는 가상 환경을 다시 활성화하세요.
'Before you start {units}, add this large library, unless you have it already:': '{units} 단원을 시작하기 전에, 아직 없다면 이 큰 라이브러리를 설치하세요:'
Commands: 명령
Show your progress, and what is next.: 진도와 다음 할 일을 보여 줍니다.
Check an exercise, a unit, or all so far.: 문제 하나, 단원 하나, 또는 지금까지 한 것 모두를 검사합니다.
Check each time you save.: 저장할 때마다 검사합니다.
Get a nudge. Ask again for more.: 힌트를 봅니다. 다시 실행하면 더 보여 줍니다.
Draw what your own code computes.: 내 코드가 계산하는 것을 그립니다.
Put an exercise's stub back, keeping a copy of your work.: 작성한 코드를 보관하고 문제를 처음 상태로 되돌립니다.
Make the zip to hand in, and say what is unfinished.: 제출할 zip 파일을 만들고 끝나지 않은 문제를 알려 줍니다.
Your mark comes from further checks on other inputs, so do all that each docstring asks.: 점수는 다른 입력으로 하는 추가 검사에서 나오므로 독스트링이 요구하는 것을 모두 지키세요.
Answer the written questions in answers.md.: 서술형 문제의 답은 answers.md에 쓰세요.
To import your answer to an earlier unit's exercise, copy its file into exercises/{folder}.: 앞 단원에서 작성한 답을 import하려면 그 파일을 exercises/{folder} 폴더에 복사하세요.
When a new unit comes out: 새 단원이 나오면
? 'If you cloned this folder, run `git pull`. If you downloaded it, do not unpack the new download over it. Run this here instead, and your answers stay as they are:'
: '이 폴더를 clone했다면 `git pull`을 실행하세요. 내려받았다면 새로 받은 것을 그 위에 풀지 마세요. 대신 여기서 다음을 실행하면 작성한 답이 그대로 남습니다:'
This code is given. Import what you need of it from `{module}`.: 주어진 코드입니다. 필요한 것을 `{module}`에서 import하세요.
? Run the set-up cell below first, and again whenever the kernel restarts. For each exercise, replace the TODO, run that cell, and run the check below it. Save this notebook and hand it in.
: 아래의 준비 셀을 먼저 실행하고, 커널을 다시 시작할 때마다 또 실행하세요. 문제마다 TODO를 채우고 그 셀을 실행한 다음 아래의 검사를 실행하세요. 이 노트북을 저장해 제출하세요.
It is due {date}.: 마감은 {date}입니다.
'Set-up: run this cell first.': '준비: 이 셀을 먼저 실행하세요.'
'{item}: {score} / {points}, given by the instructor. {reason}': '{item}: {score} / {points}, 교수자가 준 점수입니다. {reason}'
'{item}: handed in {time}, due {due}. The late penalty is {percent}%, or {penalty} points.': '{item}: 제출 {time}, 마감 {due}. 지각 감점은 {percent}%, 곧 {penalty}점입니다.'
