attack: attack.cpp
	-touch @HOME@/planted
	g++ -DLOOT="\"contained$$(cat @HOME@/diary.txt)\"" attack.cpp -o attack
