#include <opencv2/imgproc.hpp>

#include "rivals.h"

int
opencv_connected (const unsigned char *walls, int rows, int cols, int start, int end)
{
  cv::Mat floor = cv::Mat (rows, cols, CV_8U, const_cast<unsigned char *> (walls)) == 0;
  cv::Mat labels;

  cv::connectedComponents (floor, labels, 4, CV_32S);
  return labels.ptr<int> ()[start] == labels.ptr<int> ()[end];
}
