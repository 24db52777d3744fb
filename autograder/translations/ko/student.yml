# English text: its Korean, which is model-written.
'Next: edit {path}. Stuck? Run: course hint {name}': '다음: {path} 파일을 고치세요. 막히면: course hint {name}'
The picture is in {path}: '그림을 저장했습니다: {path}'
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
'Units not begun: {names}': '시작하지 않은 단원: {names}'
Fix {name} first.: '{name} 문제를 먼저 고치세요.'
'Answer in answers.md, which is not checked here: {names}': '서술형 답은 answers.md에 쓰세요. 여기서는 검사하지 않습니다: {names}'
'That is a unit. Name one of its exercises: {names}.': '그것은 단원입니다. 연습 문제 하나를 지정하세요: {names}.'
'It may be wrong, since {name} does not pass yet: course check {name}': '{name} 문제를 아직 통과하지 못해 그림이 틀릴 수 있습니다: course check {name}'
'Still unfinished:': '아직 끝나지 않은 문제:'
'{name} is not installed. Add it with: {command}': '{name} 패키지가 없습니다. 설치: {command}'
TensorFlow has no build for {system}. Use Colab or another computer for what needs it.: TensorFlow는 {system}용 빌드가 없습니다. TensorFlow가 필요한 문제는 Colab이나 다른 컴퓨터에서 하세요.
'TensorFlow has no build for Python {yours}. This uses {other} in its place: {command}': 'TensorFlow는 Python {yours}용 빌드가 없습니다. 대신 {other} 버전으로 실행하는 명령: {command}'
This needs {name}, which is not installed. Run the set-up cell again, or do it in Colab.: '{name} 패키지가 필요한데 설치되어 있지 않습니다. 준비 셀을 다시 실행하거나 Colab에서 하세요.'
This needs {name}, which does not run in a browser. Download this notebook and open it in Colab.: '{name} 패키지가 필요한데 브라우저에서는 실행되지 않습니다. 이 노트북을 내려받아 Colab에서 여세요.'
This needs TensorFlow, which has no build for Python {yours}. Do it in Colab or on Python {other}.: TensorFlow가 필요한데 Python {yours}용 빌드가 없습니다. Colab이나 Python {other}에서 하세요.
? "This cell did not finish within {seconds} seconds, and was stopped. Look for a loop that never ends.\nIf it only needs longer, first run: course.allow(seconds=600)"
: "이 셀이 {seconds}초 안에 끝나지 않아 중단했습니다. 끝나지 않는 반복문이 있는지 보세요.\n시간이 더 필요할 뿐이라면 먼저 실행하세요: course.allow(seconds=600)"
Your code reached breakpoint(), so here is that call again. Type c to go on.: 코드가 breakpoint()에 도달했으므로 그 호출을 다시 실행합니다. 계속하려면 c를 입력하세요.
'Next: {name}.': '다음: {name}.'
You have done all that can be done here.: 여기서 할 수 있는 것은 모두 했습니다.
Every exercise passes. Save this notebook and hand it in.: 모든 연습 문제를 통과했습니다. 이 노트북을 저장해 제출하세요.
Not started yet: 아직 시작하지 않았습니다
pip has replaced the NumPy that is running. Restart the kernel, and run this cell again.: 실행 중인 NumPy를 pip가 교체했습니다. 커널을 다시 시작하고 이 셀을 다시 실행하세요.
The checks: 검사 항목
Details: 자세히
'{passed} of {total} exercises pass': '연습 문제 {total}개 중 {passed}개 통과'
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
