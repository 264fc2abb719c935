#include <iostream>
int main() { std::cout << "my test\n"; }
