struct RunningSum {
  float total = 0;
};
